/** Where Spring Boot listens unless told otherwise. */
export const DEFAULT_HOST_URL = 'http://localhost:8080';
/** The hosted engine's window. */
export const DEFAULT_WINDOW_SECONDS = 300;
export const MAX_WINDOW_SECONDS = 86_400;
export const DEFAULT_REPLY_PORT = 7615;
