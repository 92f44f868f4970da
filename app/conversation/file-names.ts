const EXTENSION = /^[^.].*\.(?:json|jsonl|ndjson|ya?ml|har|sse)$/i;

/**
 * Whether a file that was met in a folder is worth reading, by its path within that folder. A file
 * that is named outright is read whatever it is called.
 */
export function isConversationPath(path: string): boolean {
  const folders = path.split('/');
  return EXTENSION.test(folders.pop() ?? '') && !folders.some(isSkippedFolder);
}

export function isSkippedFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}
