import { UserError } from '../user-error.ts';

const MOVE = 'set TOOLCLASS_DATA_DIR to another folder';

/** By the code of a SQLite or file system error. */
const EXPLANATIONS: [code: RegExp, explanation: string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    `cannot grow because the disk is full: free some space, or ${MOVE}`,
  ],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'is damaged and was left as it is: restore a backup, or move the file away to start afresh',
  ],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    `cannot be written: make it and its folder writable, or ${MOVE}`,
  ],
  [/^(EEXIST|ENOTDIR|ENOENT)/, `cannot be made, since no folder can be at that path: ${MOVE}`],
  [/^SQLITE_BUSY/, 'is locked by another program: try again when that has finished'],
  [/^SQLITE_IOERR/, `met a disk error: check that the disk is there and has room, or ${MOVE}`],
];

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A failure that the user can mend becomes a `UserError`; any other is returned as it is. */
export function explainFailure(error: unknown, path: string): unknown {
  const explanation = EXPLANATIONS.find(([code]) => code.test(errorCode(error)))?.[1];
  if (!explanation) return error;
  return new UserError(`The database ${path} ${explanation}.`, { cause: error });
}
