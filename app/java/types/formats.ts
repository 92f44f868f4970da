import type { DataType, StringFormat } from '../../contract/data-type.ts';
import { timeExpression } from '../../contract/time-pattern.ts';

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
  if (type.kind === 'string' && type.format === 'duration' && isNumeric)
    return { kind: 'decimal', label, nullable };
  if (type.kind === 'boolean' && isNumeric)
    return { kind: 'enum', label, nullable, values: [0, 1] };
  const isQuotable = type.kind === 'integer' || type.kind === 'decimal' || type.kind === 'boolean';
  return shape === 'STRING' && isQuotable ? { ...type, isQuoted: true } : type;
}

function patternedTime({ label, nullable }: DataType, pattern: string): DataType {
  if (/^(yyyy|uuuu)-MM-dd$/.test(pattern))
    return { kind: 'string', label, nullable, format: 'date' };
  return {
    kind: 'string',
    label,
    nullable,
    constraints: [{ kind: 'pattern', pattern: `^${timeExpression(pattern)}$`, enforced: true }],
    format: 'patterned-time',
    timePattern: pattern,
    description: `In the format ${pattern}.`,
  };
}
