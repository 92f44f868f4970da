export const impactCalls = {};

export type ImpactEvents = Record<never, never>;
