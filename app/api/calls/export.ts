export const exportCalls = {};

export type ExportEvents = Record<never, never>;
