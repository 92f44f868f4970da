export const sessionCalls = {};

export type SessionEvents = Record<never, never>;
