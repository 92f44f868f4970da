import type { Constraint } from '../../contract/data-type.ts';
import { isJsonNumber, isJsonObject, numberText } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import { checkAgainstSchema } from '../../schema/residual.ts';
import { compareDecimals, isMultipleOf, parseDecimal } from '../decimal.ts';
import { quote } from '../wording.ts';
import { identityOf } from './identity.ts';

export interface Breach {
  /** Relative to the value. */
  path: string;
  message: string;
}

/** A constraint says nothing about values of a kind that it does not apply to. */
export function breachesOf(value: JsonValue, constraint: Constraint): Breach[] {
  if (constraint.kind === 'schema') return checkAgainstSchema(constraint.schema, value);
  const demand = unmetDemand(value, constraint);
  return demand ? [{ path: '', message: `${quote(value)} must ${demand}.` }] : [];
}

function unmetDemand(
  value: JsonValue,
  constraint: Exclude<Constraint, { kind: 'schema' }>,
): string | false {
  switch (constraint.kind) {
    case 'minimum':
    case 'maximum':
    case 'multipleOf':
      return isJsonNumber(value) && unmetBound(numberText(value), constraint);
    case 'minSize':
    case 'maxSize':
      return unmetSize(value, constraint);
    case 'pattern':
      return (
        typeof value === 'string' &&
        compiled(constraint.pattern)?.test(value) === false &&
        `match ${constraint.pattern}`
      );
    case 'notBlank':
      return typeof value === 'string' && value.trim() === '' && 'not be blank';
    case 'uniqueItems':
      return (
        Array.isArray(value) &&
        new Set(value.map(identityOf)).size < value.length &&
        'not repeat an element'
      );
  }
}

function unmetBound(
  digits: string,
  constraint: Extract<Constraint, { bound: string }>,
): string | false {
  const [value, bound] = [parseDecimal(digits), parseDecimal(constraint.bound)];
  if (!value || !bound) return false;
  if (constraint.kind === 'multipleOf')
    return !isMultipleOf(value, bound) && `be a multiple of ${constraint.bound}`;
  const isMinimum = constraint.kind === 'minimum';
  const margin = compareDecimals(value, bound) * (isMinimum ? 1 : -1);
  if (constraint.exclusive)
    return margin <= 0 && `be ${isMinimum ? 'more' : 'less'} than ${constraint.bound}`;
  return margin < 0 && `be at ${isMinimum ? 'least' : 'most'} ${constraint.bound}`;
}

function unmetSize(
  value: JsonValue,
  { kind, size }: Extract<Constraint, { size: number }>,
): string | false {
  const measured = measure(value);
  if (!measured || (kind === 'minSize' ? measured.size >= size : measured.size <= size))
    return false;
  return `have at ${kind === 'minSize' ? 'least' : 'most'} ${size} ${measured.unit}${size === 1 ? '' : 's'}`;
}

function measure(value: JsonValue): { size: number; unit: string } | undefined {
  if (typeof value === 'string') return { size: Array.from(value).length, unit: 'character' };
  if (Array.isArray(value)) return { size: value.length, unit: 'element' };
  return isJsonObject(value) ? { size: Object.keys(value).length, unit: 'key' } : undefined;
}

const patterns = new Map<string, RegExp | undefined>();

/** Undefined for syntax that only another dialect has. Patterns in use often break Unicode mode's stricter escapes. */
function compiled(pattern: string): RegExp | undefined {
  if (!patterns.has(pattern))
    patterns.set(pattern, tryCompile(pattern, 'u') ?? tryCompile(pattern, ''));
  return patterns.get(pattern);
}

function tryCompile(pattern: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}
