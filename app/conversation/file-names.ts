const EXTENSION = /\.(?:json|jsonl|ndjson|ya?ml|har|sse)$/i;
const HIDDEN_OR_INSTALLED = /(?:^|\/)(?:\.|node_modules\/)/;

/**
 * Whether a file that was met in a folder is worth reading, by its path within that folder. A file
 * that is named outright is read whatever it is called.
 */
export function isConversationPath(path: string): boolean {
  return EXTENSION.test(path) && !HIDDEN_OR_INSTALLED.test(path);
}
