import type { DataType, StringFormat } from '../../contract/data-type.ts';

const TIME_FORMATS: ReadonlySet<StringFormat | undefined> = new Set([
  'date',
  'date-time',
  'zoned-date-time',
  'local-date-time',
  'local-time',
  'offset-time',
  'year-month',
  'month-day',
]);

const FIELD_PATTERNS: Record<string, string> = {
  MM: '(?:0[1-9]|1[0-2])',
  dd: '(?:0[1-9]|[12]\\d|3[01])',
  HH: '(?:[01]\\d|2[0-3])',
  mm: '[0-5]\\d',
  ss: '[0-5]\\d',
};

/** The wire type under `@JsonFormat(shape, pattern)`, which reaches into lists and maps. */
export function applyFormat(type: DataType, shape?: string, pattern?: string): DataType {
  if (type.kind === 'list') return { ...type, item: applyFormat(type.item, shape, pattern) };
  if (type.kind === 'map') return { ...type, value: applyFormat(type.value, shape, pattern) };
  const { label, nullable } = type;
  const isNumeric = shape?.startsWith('NUMBER');
  if (type.kind === 'string' && TIME_FORMATS.has(type.format)) {
    if (isNumeric) return { kind: 'decimal', label, nullable };
    if (shape === 'ARRAY')
      return { kind: 'list', label, nullable, item: { kind: 'integer', label } };
    return pattern ? patternedTime(type, pattern) : type;
  }
  if (type.kind === 'boolean' && isNumeric)
    return { kind: 'enum', label, nullable, values: [0, 1] };
  if (shape !== 'STRING' || (type.kind !== 'integer' && type.kind !== 'decimal')) return type;
  // Jackson writes such a number as text, and reads either.
  const digits = type.kind === 'integer' ? '^-?\\d+$' : '^-?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?$';
  return { kind: 'union', label, nullable, options: [type, matching(label, digits)] };
}

function matching(label: string, pattern: string): DataType & { kind: 'string' } {
  return { kind: 'string', label, constraints: [{ kind: 'pattern', pattern, enforced: true }] };
}

function patternedTime({ label, nullable }: DataType, pattern: string): DataType {
  if (/^(yyyy|uuuu)-MM-dd$/.test(pattern))
    return { kind: 'string', label, nullable, format: 'date' };
  return {
    ...matching(label, `^${timeExpression(pattern)}$`),
    nullable,
    description: `In the format ${pattern}.`,
  };
}

/** A regular expression for the text that a `DateTimeFormatter` pattern gives. */
function timeExpression(pattern: string): string {
  const isBalanced = pattern.split('[').length === pattern.split(']').length;
  return pattern.replace(/'[^']*'|([A-Za-z])\1*|[^]/g, (token, letter?: string) => {
    if (letter) return FIELD_PATTERNS[token] ?? fieldExpression(letter, token.length);
    if (isBalanced && token === '[') return '(?:';
    if (isBalanced && token === ']') return ')?';
    const literal = token === "''" ? "'" : token.replaceAll("'", '');
    return literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  });
}

function fieldExpression(letter: string, count: number): string {
  const isNumber = 'yuYdDHhKkmsSn'.includes(letter) || ('ML'.includes(letter) && count < 3);
  if (!isNumber) return '.+';
  return count === 1 ? '\\d+' : `\\d{${count}}`;
}
