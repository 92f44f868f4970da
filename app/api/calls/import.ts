export const importCalls = {};

export type ImportEvents = Record<never, never>;
