export const profileCalls = {};

export type ProfileEvents = Record<never, never>;
