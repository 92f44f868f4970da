/** The codes of `ConfigureError` that can arise here, and the bare `TypeError` of a crash. */
export type SdkErrorCode =
  | 'ACCESS_DENIED'
  | 'AUTH_REQUIRED'
  | 'COMMIT_REQUIRED'
  | 'INVALID_INPUT'
  | 'NOT_FOUND'
  | 'SERVER_ERROR'
  | 'TOOL_ERROR'
  | 'TOOL_NOT_CONNECTED'
  | 'TypeError';

/** What `executeTool` ends in, whether the SDK or the service refused. */
export class SdkError extends Error {
  readonly code: SdkErrorCode;
  /** The parameter at fault. */
  readonly param: string | undefined;

  constructor(code: SdkErrorCode, message: string, param?: string) {
    super(message);
    this.code = code;
    this.param = param;
  }
}

export function invalidInput(message: string, param?: string): SdkError {
  return new SdkError('INVALID_INPUT', message, param);
}
