import { UserError } from '../../user-error.ts';

const MEGABYTE = 1_000_000;

/** One JSON document, or one line of JSON Lines. A file of many lines has no limit. */
export const MAX_DOCUMENT_BYTES: number = 400 * MEGABYTE;
/** Lower, since YAML parses a hundred times slower than JSON. */
export const MAX_YAML_BYTES: number = 20 * MEGABYTE;

export function tooLarge(what: string, limit: number): UserError {
  return new UserError(
    `This ${what} is over the limit of ${limit / MEGABYTE} MB. Save it as JSON Lines, one conversation a line, which has no limit.`,
  );
}
