/** Quoted text, a field's letters, or any other character. */
const TOKEN = /'[^']*'|([A-Za-z])\1*|[^]/g;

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
  return pattern.replace(TOKEN, (token, letter?: string) => {
    if (letter)
      return wrap(FIELD_EXPRESSIONS[token] ?? fieldExpression(letter, token.length), token);
    if (isBalanced && token === '[') return '(?:';
    if (isBalanced && token === ']') return ')?';
    return RegExp.escape(literalOf(token));
  });
}

function fieldExpression(letter: string, count: number): string {
  if (letter === 'X') return '(?:Z|[+-]\\d\\d(?::?\\d\\d){0,2})';
  const isNumber = 'yuYdDHhKkmsSn'.includes(letter) || ('ML'.includes(letter) && count < 3);
  if (!isNumber) return '.+';
  return count === 1 ? '\\d+' : `\\d{${count}}`;
}

/** Writes a moment, in UTC and in English, as the pattern would. */
export function timeInPattern(pattern: string, moment: Date): string {
  return pattern.replace(TOKEN, (token, letter?: string) =>
    letter ? fieldText(letter, token.length, moment) : literalOf(token).replace(/^[[\]]$/, ''),
  );
}

function fieldText(letter: string, count: number, moment: Date): string {
  const named = (part: 'month' | 'weekday'): string =>
    moment.toLocaleString('en', { [part]: count > 3 ? 'long' : 'short', timeZone: 'UTC' });
  const hour = moment.getUTCHours();
  if ('ML'.includes(letter) && count > 2) return named('month');
  if (letter === 'E') return named('weekday');
  if (letter === 'a') return hour < 12 ? 'AM' : 'PM';
  if ('XzV'.includes(letter)) return 'Z';
  if ('Zx'.includes(letter)) return '+0000';
  const [, value = 0] =
    Object.entries({
      yuY: moment.getUTCFullYear() % (count === 2 ? 100 : Infinity),
      ML: moment.getUTCMonth() + 1,
      d: moment.getUTCDate(),
      Hk: hour,
      hK: hour % 12 || 12,
      m: moment.getUTCMinutes(),
      s: moment.getUTCSeconds(),
    }).find(([letters]) => letters.includes(letter)) ?? [];
  return String(value).padStart(count, '0');
}

function literalOf(token: string): string {
  return token === "''" ? "'" : token.replaceAll("'", '');
}
