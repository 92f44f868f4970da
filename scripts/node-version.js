const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

/** Electron, better-sqlite3 13 and Vitest need Node 22.12. */
export const isNodeTooOld = major < 22 || (major === 22 && minor < 12);

export const nodeAdvice =
  `This checkout needs Node 22.12 or later and found ${process.versions.node}. ` +
  'Install a newer Node, or install micromamba and run `npm ci` again to have one fetched.';
