export const recorderCalls = {};

export type RecorderEvents = Record<never, never>;
