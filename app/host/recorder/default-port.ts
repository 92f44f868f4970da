/** Beside 9595, where `confiqure listen` expects the application. */
export const DEFAULT_RECORDER_PORT = 9596;
