import { getSystemErrorMap } from 'node:util';
import { UserError } from '../user-error.ts';

/** Runs `work`, and turns a refusal by the file system into a sentence that starts with `failure`. */
export function explainFileErrors<Result>(failure: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { errno = 0, code } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'it does not exist' : getSystemErrorMap().get(errno)?.[1];
    throw cause ? new UserError(`${failure}: ${cause}.`, { cause: error }) : error;
  }
}
