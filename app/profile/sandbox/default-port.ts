/** Beside the recorder's. */
export const DEFAULT_SANDBOX_PORT = 9597;
