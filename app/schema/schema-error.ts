import { UserError } from '../user-error.ts';

/** A fault in a schema or tool definition. The tool list's reader adds the file, line and tool. */
export class SchemaError extends UserError {
  readonly pointer: string;

  constructor(cause: string, pointer: string) {
    super(cause);
    this.pointer = pointer;
  }
}
