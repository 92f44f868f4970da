import type {
  BooleanType,
  DecimalType,
  EnumType,
  IntegerType,
  NullType,
  StringType,
} from '../../contract/data-type.ts';
import { nearestName } from '../../contract/nearest.ts';
import { isJsonNumber, numberFromText, numberText } from '../../json/value.ts';
import type { JsonScalar, JsonValue } from '../../json/value.ts';
import { MAX_NUMBER_LENGTH, parseDecimal, wholeValueOf } from '../decimal.ts';
import { formatFault } from './string-formats.ts';

export type ScalarType = NullType | StringType | IntegerType | DecimalType | BooleanType | EnumType;

export type ScalarOutcome =
  | { value: JsonScalar; converted: boolean }
  /** `expected` completes "Expected ...". */
  | { expected: string; suggestion?: string };

/** Converts only where nothing is lost and nothing is guessed. */
export function convertScalar(value: JsonValue, type: ScalarType): ScalarOutcome {
  switch (type.kind) {
    case 'null':
      return value === null ? { value, converted: false } : { expected: 'null' };
    case 'string':
      return toText(value, type);
    case 'integer':
      return toInteger(value, type);
    case 'decimal':
      return toDecimal(value, type);
    case 'boolean':
      return toBoolean(value);
    case 'enum':
      return toConstant(value, type);
  }
}

function toText(value: JsonValue, { format, timePattern }: StringType): ScalarOutcome {
  if (format) {
    const expected = formatFault(value, format, timePattern);
    if (expected) return { expected };
  }
  if (typeof value === 'string') return { value, converted: false };
  return isJsonNumber(value) ? { value: numberText(value), converted: true } : { expected: 'text' };
}

function digitsOf(value: JsonValue): string {
  if (isJsonNumber(value)) return numberText(value);
  return typeof value === 'string' ? value : '';
}

function notANumber(value: JsonValue, expected: string): ScalarOutcome {
  return {
    expected: isJsonNumber(value) ? `a number of at most ${MAX_NUMBER_LENGTH} digits` : expected,
  };
}

function toInteger(value: JsonValue, { bits }: IntegerType): ScalarOutcome {
  const digits = digitsOf(value);
  const decimal = parseDecimal(digits);
  if (!decimal) return notANumber(value, 'a whole number');
  const whole = wholeValueOf(decimal);
  if (whole === undefined) return { expected: 'a whole number' };
  if (bits && BigInt.asIntN(bits, whole) !== whole) {
    const limit = 2n ** BigInt(bits - 1);
    return { expected: `a whole number from ${-limit} to ${limit - 1n}` };
  }
  const canonical = String(whole);
  if (canonical.length > MAX_NUMBER_LENGTH) return notANumber(value, 'a whole number');
  return {
    value: numberFromText(canonical),
    converted: typeof value === 'string' || canonical !== digits,
  };
}

function toDecimal(value: JsonValue, { bits }: DecimalType): ScalarOutcome {
  const digits = digitsOf(value);
  const decimal = parseDecimal(digits);
  if (!decimal) return notANumber(value, 'a number');
  if (bits) {
    const bound = bits === 32 ? Math.fround(Number(digits)) : Number(digits);
    const vanishes = bound === 0 && decimal.units !== 0n;
    if (!Number.isFinite(bound) || vanishes)
      return { expected: `a number that fits in ${bits} bits` };
  }
  return { value: numberFromText(digits), converted: typeof value === 'string' };
}

function toBoolean(value: JsonValue): ScalarOutcome {
  if (typeof value === 'boolean') return { value, converted: false };
  const word = typeof value === 'string' && value.toLowerCase();
  if (word === 'true' || word === 'false') return { value: word === 'true', converted: true };
  return { expected: 'true or false' };
}

const MAX_LISTED_CONSTANTS = 50;

function toConstant(value: JsonValue, { values, aliases = [] }: EnumType): ScalarOutcome {
  const plain = isJsonNumber(value) ? Number(numberText(value)) : value;
  const exact = values.find((constant) => constant === plain);
  if (exact !== undefined) return { value: exact, converted: false };

  const names = values.filter((constant) => typeof constant === 'string');
  if (typeof value === 'string') {
    const aliased = aliases.find(([alias]) => alias === value)?.[1];
    const [only, another] = names.filter((name) => name.toLowerCase() === value.toLowerCase());
    const meant = aliased ?? (another === undefined ? only : undefined);
    if (meant !== undefined) return { value: meant, converted: true };
  }
  if (values.length === 0) return { expected: 'no value here' };
  const listed = values.slice(0, MAX_LISTED_CONSTANTS).map((constant) => JSON.stringify(constant));
  const unlisted = values.length - listed.length;
  return {
    expected: `one of ${listed.join(', ')}${unlisted > 0 ? ` or ${unlisted} more` : ''}`,
    suggestion: typeof value === 'string' ? nearestName(value, names) : undefined,
  };
}
