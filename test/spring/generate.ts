import * as fc from 'fast-check';
import { resolveType } from '../../app/contract/data-type.ts';
import type {
  DataType,
  ObjectType,
  ResolvedType,
  StringFormat,
  TypeTable,
} from '../../app/contract/data-type.ts';
import { ExactNumber, stringifyJson } from '../../app/json/value.ts';
import type { JsonValue } from '../../app/json/value.ts';

type Values = fc.Arbitrary<JsonValue>;

const mostly = <T>(usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>, odds = 6) =>
  fc.oneof({ weight: odds, arbitrary: usual }, rare);
const oneOf = (texts: string) => fc.constantFrom(...texts.split(' '));
const joined = (...parts: (string | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => texts.join(''));
const digits = (min: number, max: number, width = 2) =>
  fc.integer({ min, max }).map((number) => String(number).padStart(width, '0'));

const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), oneOf('null __proto__ 007 "'));
const monthDay = mostly(
  joined(digits(1, 12), '-', digits(1, 28)),
  oneOf('02-29 02-30 04-31 13-01'),
);
const year = mostly(digits(1900, 2100, 4), oneOf('0000 0001 9999 +10000 -0001 99'));
const date = joined(year, '-', monthDay);
const fraction = mostly(oneOf(' .5 .120 .123456789'), oneOf('. ,5 .1234567891'));
const time = mostly(
  joined(digits(0, 23), ':', digits(0, 59), ':', digits(0, 59), fraction),
  oneOf('09:30 9:30 24:00:00 23:59:60 0930 09'),
);
const offset = mostly(
  oneOf('Z +00:00 -05:00 +05:45 +14:00'),
  oneOf(' z +02 +0200 -00:00 +18:00 +18:01 +23:00 +02:00:30'),
);
const localDateTime = joined(date, mostly(fc.constant('T'), fc.constantFrom('t', ' '), 20), time);
const span = (units: string) =>
  fc
    .tuple(...units.split('').map((unit) => mostly(joined(digits(0, 400, 1), unit), oneOf(''), 2)))
    .map((parts) => parts.join(''));
const oddSpans = oneOf(
  'P PT P1W P1Y P1DT pt5m p1d -PT5M -P1D PT-5M PT0.5S PT0,5S PT1.5H PT0.1234567891S P99999999999D PT99999999999999999999H',
);

const FORMATS: Partial<Record<StringFormat, fc.Arbitrary<string>>> = {
  uuid: mostly(
    fc.uuid(),
    fc.oneof(
      fc.uuid().map((id) => id.toUpperCase()),
      oneOf('1-1-1-1-1'),
    ),
  ),
  date: mostly(date, localDateTime),
  'date-time': joined(localDateTime, offset),
  'zoned-date-time': joined(
    localDateTime,
    offset,
    mostly(oneOf(''), oneOf('[UTC] [Europe/Paris] [Mars/Base]'), 2),
  ),
  'local-date-time': joined(localDateTime, mostly(oneOf(''), offset)),
  'local-time': time,
  'offset-time': joined(time, offset),
  'year-month': joined(year, '-', digits(0, 13)),
  'month-day': joined(mostly(oneOf('--'), oneOf('')), monthDay),
  duration: mostly(joined('P', span('D'), 'T', span('HMS')), oddSpans, 2),
  period: mostly(joined('P', span('YMWD')), oddSpans, 2),
  char: mostly(fc.string({ minLength: 1, maxLength: 1 }), fc.constantFrom('é', '😀', '', 'ab')),
  base64: mostly(fc.base64String(), oneOf('YQ YQ= -_-_ a')),
};

function wholeNumbers(bits = 80) {
  const edge = 2n ** BigInt(bits - 1);
  const edges = fc.constantFrom(-edge - 1n, -edge, edge - 1n, edge);
  return mostly(fc.bigInt({ min: -edge, max: edge - 1n }), edges).map(String);
}

const decimals = mostly(
  joined(wholeNumbers(40), '.', digits(0, 9999, 4), mostly(oneOf(''), oneOf('e2 E-3 e+10'))),
  oneOf('0 -0 -0.0 9007199254740993 0.1234567890123456789012 3.5e38 1e309 1e-50 1e-400'),
);

/** As a number, or in quotes. */
const spelled = (numbers: fc.Arbitrary<string>): Values =>
  mostly<JsonValue>(
    numbers.map((number) => new ExactNumber(number)),
    joined(mostly(oneOf(''), fc.constantFrom('+', '0', ' ')), numbers),
    3,
  );

const junk = fc.constantFrom<JsonValue>(null, true, 0, 1.5, '', 'x', [], {}, [null], ['x']);

/** What a model might send for a type: mostly right, often in another spelling, sometimes wrong. */
export function argumentsFor(type: DataType, types: TypeTable, depth = 0): Values {
  const resolved = resolveType(type, types);
  const fitting = valuesOf(resolved, (inner) => argumentsFor(inner, types, depth + 1), depth);
  if (depth === 0) return fitting;
  const isContainer = ['list', 'map', 'object', 'union'].includes(resolved.kind);
  return mostly(isContainer ? mostly(fitting, fitting.map(stringifyJson)) : fitting, junk, 25);
}

function valuesOf(type: ResolvedType, inner: (type: DataType) => Values, depth: number): Values {
  switch (type.kind) {
    case 'null':
    case 'any':
      return fc.oneof(junk, text, spelled(wholeNumbers()), fc.dictionary(text, junk));
    case 'string':
      return (type.format && FORMATS[type.format]) ?? mostly(text, spelled(decimals));
    case 'integer':
      return spelled(joined(wholeNumbers(type.bits), mostly(oneOf(''), oneOf('.0 .5 e0 e1'))));
    case 'decimal':
      return spelled(decimals);
    case 'boolean':
      return mostly<JsonValue>(fc.boolean(), oneOf('true False TRUE yes'));
    case 'enum': {
      const aliases = type.aliases?.map(([alias]) => alias) ?? [];
      const constants = fc.constantFrom(...type.values, ...aliases);
      return mostly<JsonValue>(
        constants,
        constants.map((value) => String(value).toLowerCase()),
      );
    }
    case 'list':
      return depth > 4 ? fc.constant([]) : fc.array(inner(type.item), { maxLength: 3 });
    case 'map':
      return fc.dictionary(inner(type.key).map(asKey), inner(type.value), { maxKeys: 2 });
    case 'union':
      return fc.oneof(...type.options.map(inner));
    case 'object':
      return objectsOf(type, inner);
  }
}

function objectsOf({ properties }: ObjectType, inner: (type: DataType) => Values): Values {
  const entries = properties.map(({ name, aliases = [], type, required }) => {
    const entry = fc.tuple(fc.constantFrom(name, ...aliases), inner(type)).map((pair) => [pair]);
    return mostly(entry, fc.constant([]), required ? 30 : 1);
  });
  return fc.tuple(...entries).map((pairs) => Object.fromEntries(pairs.flat()));
}

const asKey = (value: JsonValue) => (typeof value === 'string' ? value : stringifyJson(value));
