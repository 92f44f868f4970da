import { JsonError, parseJson } from '../../json/parse.ts';
import { UserError } from '../../user-error.ts';
import { RECORD_SCHEMAS } from './records.ts';
import type { Collection, RecordOf } from './records.ts';
import type { SandboxState } from './state.ts';

/** Reads a record, or a list of them, as a user wrote it. Throws `UserError`. */
export function readRecords(collection: Collection, text: string): RecordOf<Collection>[] {
  try {
    parseJson(text, { maxDepth: 20, refuseRepeatedKeys: true });
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    throw new UserError(`This is not JSON at line ${error.line}: ${error.message}.`);
  }
  const items: unknown[] = [JSON.parse(text)].flat();
  return items.map((item, index) => {
    const { data, error } = RECORD_SCHEMAS[collection].safeParse(item);
    if (data) return data;
    const faults = error.issues.map(({ path, message }) =>
      path.length > 0 ? `${path.join('/')}: ${message}` : message,
    );
    const subject = items.length > 1 ? `Record ${index + 1}` : 'The record';
    throw new UserError(`${subject} does not fit ${collection}. ${faults.join('; ')}.`);
  });
}

/** Saves a form's text. `original` is the JSON text that the form started from, unless the record is new. */
export function saveRecord(
  state: SandboxState,
  collection: Collection,
  text: string,
  original?: string,
): void {
  const [record, ...others] = readRecords(collection, text);
  if (!record || others.length > 0) throw new UserError('Give one record.');
  const [before] = original === undefined ? [] : readRecords(collection, original);
  state.atomically(() => {
    const stored = before && state.get(collection, before.id);
    const current = stored && RECORD_SCHEMAS[collection].parse(stored);
    if (current && JSON.stringify(current) !== JSON.stringify(before))
      throw new UserError(`${current.id} has changed since you opened it; open it again.`);
    if (record.id !== before?.id) {
      if (state.get(collection, record.id))
        throw new UserError(`There is a record ${record.id} already; choose another id.`);
      if (before) state.remove(collection, before.id);
    }
    state.put(collection, record);
  });
}
