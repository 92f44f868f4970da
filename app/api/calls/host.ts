export const hostCalls = {};

export type HostEvents = Record<never, never>;
