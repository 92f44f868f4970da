export const simulationCalls = {};

export type SimulationEvents = Record<never, never>;
