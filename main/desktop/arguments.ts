import { resolve } from 'node:path';

export interface DesktopArguments {
  projectFolder: string | undefined;
  isSmoke: boolean;
}

/** Chromium's own switches may stand anywhere. Unpackaged, the first path is the app itself. */
export function readArguments(): DesktopArguments {
  const paths = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  const folder = paths[process.defaultApp ? 1 : 0];
  return { projectFolder: folder && resolve(folder), isSmoke: process.argv.includes('--smoke') };
}
