export const editorCalls = {};

export type EditorEvents = Record<never, never>;
