/** The first stretch to replace at or after an offset. */
export type Finder = (text: string, from: number) => RegExpExecArray | null;

const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
const DOUBLE_ESCAPE = /\\\\(?:u[\da-fA-F]{4}|\\["\\/]|[/bfnrt])/y;
/** A JSON string that holds JSON itself, as the `body` of a wrapped HTTP reply does. */
const NESTED_JSON = /"(?:[[{] ?){1,4}(?:\\n *)?\\"[^"\\]*(?:\\.[^"\\]*)*/g;

/** Finds the escapes of one JSON text, from left to right. */
export function escapeFinder(json: string): Finder {
  if (!json.includes('\\\\')) return nextEscape;
  const nested = json.matchAll(NESTED_JSON);
  let current = nested.next().value;
  return (text, from) => {
    const escape = nextEscape(text, from);
    if (!escape) return null;
    while (current && current.index + current[0].length <= escape.index)
      current = nested.next().value;
    if (!current || escape.index < current.index) return escape;
    DOUBLE_ESCAPE.lastIndex = escape.index;
    return DOUBLE_ESCAPE.exec(text) ?? escape;
  };
}

function nextEscape(text: string, from: number): RegExpExecArray | null {
  ESCAPE.lastIndex = from;
  return ESCAPE.exec(text);
}

export function unescape(escape: string): string {
  const decoded = JSON.parse(`"${escape}"`) as string;
  return decoded.length > 1 ? unescape(decoded) : decoded;
}
