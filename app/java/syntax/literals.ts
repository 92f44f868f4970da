const ESCAPE = /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|([^]))/g;
const ESCAPED: Record<string, string> = {
  b: '\b',
  t: '\t',
  n: '\n',
  f: '\f',
  r: '\r',
  s: ' ',
  '\n': '',
};

/** The value of a string literal, a text block or a character literal, given with its quotes. */
export function stringValue(literal: string): string {
  const content = literal.startsWith('"""') ? textBlockContent(literal) : literal.slice(1, -1);
  return content.replace(ESCAPE, (_, hex?: string, octal?: string, character: string = '') => {
    if (hex) return String.fromCharCode(parseInt(hex, 16));
    if (octal) return String.fromCharCode(parseInt(octal, 8));
    return ESCAPED[character] ?? character;
  });
}

function textBlockContent(literal: string): string {
  const lines = literal.slice(3, -3).split(/\r?\n/).slice(1);
  const measured = lines.filter((line, index) => line.trim() || index === lines.length - 1);
  const indent = Math.min(...measured.map((line) => line.length - line.trimStart().length));
  return lines.map((line) => line.slice(indent).trimEnd()).join('\n');
}

/** An integer literal of any base, in decimal. */
export function integerValue(literal: string): string {
  const digits = literal.replaceAll('_', '').replace(/l$/i, '');
  return BigInt(/^0[0-7]+$/.test(digits) ? `0o${digits}` : digits).toString();
}

/** A floating-point literal as JSON would spell it. */
export function decimalValue(literal: string): string {
  return literal
    .replaceAll('_', '')
    .replace(/[fd]$/i, '')
    .replace(/^\./, '0.')
    .replace(/\.(?!\d)/, '');
}
