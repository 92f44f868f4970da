import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../user-error.ts';
import { readBytes } from './disk.ts';
import { explainFileErrors } from './file-error.ts';
import { withLineEndsOf, withLineFeeds } from './line-ends.ts';
import { realPathInside } from './paths.ts';

/** Names the bytes of a file. Null stands for a file that does not exist. */
export type FileVersion = string | null;

/** A file as an editor holds it: with line feeds and no byte order mark. */
export interface TextFile {
  text: string;
  version: FileVersion;
  /** Bytes in another encoding are shown as well as they can be, and never written back. */
  isUtf8: boolean;
}

const BYTE_ORDER_MARK = '\uFEFF';

export function readTextFile(root: string, path: string): TextFile {
  const bytes = readBytes(root, path);
  return {
    text: withLineFeeds(new TextDecoder().decode(bytes)),
    version: versionOf(bytes),
    isUtf8: !bytes || isUtf8(bytes),
  };
}

/** Saves all of `text` or nothing. False, with nothing written, when the file is no longer at `base`. */
export function saveTextFile(root: string, path: string, text: string, base: FileVersion): boolean {
  const bytes = readBytes(root, path);
  if (versionOf(bytes) !== base) return false;
  if (bytes && !isUtf8(bytes)) {
    throw new UserError(`Cannot save ${path}: it is not UTF-8, so a save would damage it.`);
  }
  const original = bytes?.toString() ?? '';
  const mark = original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  return explainFileErrors(`Cannot save ${path}`, () =>
    replaceFile(
      realPathInside(root, path),
      mark + withLineEndsOf(original.slice(mark.length), text),
      () => versionOf(readBytes(root, path)) === base,
    ),
  );
}

function versionOf(bytes: Buffer | undefined): FileVersion {
  return bytes ? createHash('sha256').update(bytes).digest('base64url') : null;
}

/** Atomic-write libraries cannot look at the target again between the slow flush and the rename. */
function replaceFile(target: string, content: string, isUnchanged: () => boolean): boolean {
  const stats = fs.statSync(target, { throwIfNoEntry: false });
  if (stats) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(dirname(target), { recursive: true });

  const temporary = join(dirname(target), `.${basename(target)}.${crypto.randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: stats?.mode });
    if (stats && process.getuid?.() === 0) fs.chownSync(temporary, stats.uid, stats.gid);
    if (stats) fs.chmodSync(temporary, stats.mode);
    if (!isUnchanged()) return false;
    fs.renameSync(temporary, target);
    return true;
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
