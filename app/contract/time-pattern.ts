const FIELD_EXPRESSIONS: Record<string, string> = {
  MM: '(?:0[1-9]|1[0-2])',
  dd: '(?:0[1-9]|[12]\\d|3[01])',
  HH: '(?:[01]\\d|2[0-3])',
  mm: '[0-5]\\d',
  ss: '[0-5]\\d',
};

/** A regular expression for the text that a `DateTimeFormatter` pattern gives. `wrap` may make a field a group. */
export function timeExpression(
  pattern: string,
  wrap: (expression: string, field: string) => string = (expression) => expression,
): string {
  const isBalanced = pattern.split('[').length === pattern.split(']').length;
  return pattern.replace(/'[^']*'|([A-Za-z])\1*|[^]/g, (token, letter?: string) => {
    if (letter)
      return wrap(FIELD_EXPRESSIONS[token] ?? fieldExpression(letter, token.length), token);
    if (isBalanced && token === '[') return '(?:';
    if (isBalanced && token === ']') return ')?';
    const literal = token === "''" ? "'" : token.replaceAll("'", '');
    return literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  });
}

function fieldExpression(letter: string, count: number): string {
  if (letter === 'X') return '(?:Z|[+-]\\d\\d(?::?\\d\\d){0,2})';
  const isNumber = 'yuYdDHhKkmsSn'.includes(letter) || ('ML'.includes(letter) && count < 3);
  if (!isNumber) return '.+';
  return count === 1 ? '\\d+' : `\\d{${count}}`;
}
