/** The messages of the API. Both transports carry each one as JSON text. */
export interface CallMessage {
  id: number;
  name: string;
  input: unknown;
}

export type ConsoleMessage =
  | { id: number; output?: unknown }
  | { id: number; error: ApiFailure }
  | { event: string; payload: unknown };

export interface ApiFailure {
  message: string;
  /** False for a fault of the console itself. */
  isUserError: boolean;
}
