import { resolveType } from '../../app/contract/data-type.ts';
import type {
  DataType,
  ResolvedType,
  StringFormat,
  TypeTable,
} from '../../app/contract/data-type.ts';
import { identityOf } from '../../app/engine/conversion/identity.ts';
import { isJsonNumber, isJsonObject, numberText } from '../../app/json/value.ts';
import type { JsonObject, JsonValue } from '../../app/json/value.ts';

/** The Java value that a piece of JSON stands for, in a form that is equal for all its spellings. */
export function meaningOf(
  value: JsonValue | undefined,
  declared: DataType,
  types: TypeTable,
): unknown {
  if (value === null || value === undefined) return undefined;
  const type = resolveType(declared, types);
  const inner = (part: JsonValue | undefined, of: DataType) => meaningOf(part, of, types);

  if (type.kind === 'list' && Array.isArray(value)) {
    const items = value.map((item) => inner(item, type.item));
    return type.isSet ? new Set(items) : items;
  }
  if (type.kind === 'map' && isJsonObject(value)) {
    return new Map(
      Object.entries(value).map(([key, entry]) => [inner(key, type.key), inner(entry, type.value)]),
    );
  }
  if (type.kind === 'object' && isJsonObject(value)) {
    const entries = Object.entries(value).map(([name, member]) => {
      const property = type.properties.find((candidate) => candidate.name === name);
      return [name, property ? inner(member, property.type) : 'a property that the reader missed'];
    });
    return Object.fromEntries(entries);
  }
  if (type.kind === 'union' && isJsonObject(value)) {
    const option = type.options.find((one) =>
      isNamedBy(value, type.discriminator!, resolveType(one, types)),
    );
    return inner(value, option!);
  }
  if (type.kind === 'decimal' && type.bits && isJsonNumber(value)) {
    const number = Number(numberText(value));
    return (type.bits === 32 ? Math.fround(number) : number) + 0;
  }
  if (type.kind === 'string' && typeof value === 'string') {
    return type.format ? (MEANINGS[type.format]?.(value) ?? value) : value;
  }
  return identityOf(value);
}

function isNamedBy(value: JsonObject, discriminator: string, option: ResolvedType) {
  const property =
    option.kind === 'object' && option.properties.find(({ name }) => name === discriminator);
  return (
    property &&
    property.type.kind === 'enum' &&
    property.type.values.includes(value[discriminator] as string)
  );
}

/** With seconds and nine digits after them. */
const fullTime = (text: string) =>
  text
    .toUpperCase()
    .replace(
      /(\d\d:\d\d)(?::(\d\d)(?:\.(\d*))?)?/,
      (_, start, seconds = '00', fraction = '') => `${start}:${seconds}.${fraction.padEnd(9, '0')}`,
    )
    .replace(/[+-]00:00$/, 'Z');

/** Jackson moves a date and time to UTC, so only the instant is compared. */
function instantOf(text: string) {
  const [, seconds, fraction, offset] = /^(.*)\.(\d+)([^[]*)/.exec(fullTime(text))!;
  const sixDigitYear = seconds!.replace(
    /^([+-])(\d+)/,
    (_, sign, year) => sign + year.padStart(6, '0'),
  );
  return `${new Date(sixDigitYear + offset).toISOString()} ${fraction}`;
}

/** The total of a span's parts, in billionths of the unit that counts 1. */
function totalOf(text: string, units: Record<string, bigint>) {
  let total = 0n;
  for (const [, sign, whole, fraction = '', unit] of text
    .toUpperCase()
    .matchAll(/(-?)(\d+)(?:[.,](\d+))?([A-Z])/g)) {
    total += BigInt(sign! + whole + fraction.padEnd(9, '0')) * (units[unit!] ?? 0n);
  }
  return text.startsWith('-') ? -total : total;
}

const MEANINGS: Partial<Record<StringFormat, (text: string) => unknown>> = {
  uuid: (text) => text.toLowerCase(),
  base64: (text) => Buffer.from(text, 'base64').toString('hex'),
  'date-time': instantOf,
  'zoned-date-time': instantOf,
  'local-date-time': fullTime,
  'local-time': fullTime,
  'offset-time': fullTime,
  duration: (text) => totalOf(text, { D: 86_400n, H: 3600n, M: 60n, S: 1n }),
  period: (text) => [totalOf(text, { Y: 12n, M: 1n }), totalOf(text, { W: 7n, D: 1n })],
};
