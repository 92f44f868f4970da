const EXTENSION = /^[^.].*\.(?:json|jsonl|ndjson|ya?ml|har|sse)$/i;

/** A project's settings and mocks. */
const PROJECT_FILE = /^toolclass\.(?:json|mocks\.yaml)$/;

/**
 * Whether a file that was met in a folder is worth reading, by its path within that folder. A file
 * that is named outright is read whatever it is called.
 */
export function isConversationPath(path: string): boolean {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  return EXTENSION.test(name) && !PROJECT_FILE.test(name) && !folders.some(isSkippedFolder);
}

export function isSkippedFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}
