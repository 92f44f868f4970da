import type { JsonValue } from '../../json/value.ts';
import { UserError } from '../../user-error.ts';

export type ValuePath = (string | number)[];

/** One parsed value of a file: a line of JSON Lines, a JSON or YAML document, a stream's event. */
export interface SourceDocument {
  value: JsonValue;
  line: number;
  lineOf: (path: ValuePath) => number;
}

/** A part of a file that could not be read. */
export interface SourceFault {
  cause: string;
  line: number;
}

export type SourceItem = SourceDocument | SourceFault;

/** A mistake at one place inside a document. */
export class ValueError extends UserError {
  readonly path: ValuePath;

  constructor(message: string, path: ValuePath) {
    super(message);
    this.path = path;
  }
}

export const NOT_UTF8 = 'This is not UTF-8 text. Save the file as UTF-8, uncompressed.';

/** Text that was copied from a chat or a README keeps its code fence. This keeps the line count. */
export function withoutFence(text: string): string {
  return text.replaceAll(/^```\w*[ \t]*$/gm, '');
}

const decoder = new TextDecoder('utf-8', { fatal: true });

/** Undefined when the bytes are not UTF-8 text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}
