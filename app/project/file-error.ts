import { constants } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { UserError } from '../user-error.ts';

/** Runs `work`, and turns a refusal by the file system into a sentence that starts with `failure`. */
export function explainFileErrors<Result>(failure: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = causeOf(error as NodeJS.ErrnoException);
    throw cause ? new UserError(`${failure}: ${cause}.`, { cause: error }) : error;
  }
}

const MAKE_ROOM = 'Free some space and try again';

function causeOf({ errno = 0, code }: NodeJS.ErrnoException): string | undefined {
  if (code === 'ENOENT') return 'it does not exist';
  if (code === 'ENOSPC') return `the disk is full. ${MAKE_ROOM}`;
  // Node has neither a code nor a message for this one.
  if (-errno === constants.errno.EDQUOT) return `your disk quota is used up. ${MAKE_ROOM}`;
  return getSystemErrorMap().get(errno)?.[1];
}
