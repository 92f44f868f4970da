import type { Constraint, ResolvedType, StringFormat, Validator } from '../contract/data-type.ts';
import { parseJson } from '../json/parse.ts';
import { numberFromText } from '../json/value.ts';
import type { JsonObject } from '../json/value.ts';
import { SIZE_KEYWORDS } from './constraints.ts';
import { elementsOf } from './subschemas.ts';

/** JSON Schema's `date-time` and `time` need an offset, so the formats without one are told in words. */
export const FORMAT_KEYWORDS: Record<StringFormat, JsonObject> = {
  uuid: { format: 'uuid' },
  date: { format: 'date' },
  'date-time': { format: 'date-time' },
  'offset-time': { format: 'time' },
  'iso-duration': { format: 'duration' },
  'zoned-date-time': {
    description: 'An ISO 8601 date and time with an offset, such as 2027-03-01T09:30:00+01:00.',
  },
  'local-date-time': {
    description: 'An ISO 8601 date and time with no offset, such as 2027-03-01T09:30:00.',
  },
  'local-time': { description: 'An ISO 8601 time with no offset, such as 09:30:00.' },
  'year-month': { description: 'An ISO 8601 year and month, such as 2027-03.' },
  'month-day': { description: 'An ISO 8601 month and day, such as --03-01.' },
  duration: { description: 'An ISO 8601 duration, such as PT1H30M.' },
  period: { description: 'An ISO 8601 period, such as P1M15D.' },
  'patterned-time': {},
  'zone-id': { description: 'An IANA time zone, such as Europe/Paris.' },
  'zone-offset': { description: 'An offset from UTC, such as +01:00.' },
  currency: { description: 'An ISO 4217 currency code, such as USD.' },
  // JSON Schema's `uri` refuses letters outside ASCII, which Java reads and writes.
  uri: { description: 'A URI.' },
  url: { description: 'An absolute URL.' },
  char: { minLength: 1, maxLength: 1 },
  base64: { description: 'Base64.' },
};

export const VALIDATOR_KEYWORDS: Record<Validator['kind'], JsonObject> = {
  Email: { description: 'An email address.' },
  NAPhoneNumber: { description: 'A North American phone number.' },
  UKPhoneNumber: { description: 'A UK phone number.' },
  WorldPhoneNumber: { description: 'A phone number of 7 to 15 digits.' },
  USZipCode: { description: 'A US ZIP code.' },
  PRODUCT_CODE: { description: 'A GTIN, an ISBN-10 or an ASIN.' },
  ADDRESS: { description: 'A postal address.' },
};

const SIZED_AS: Partial<Record<ResolvedType['kind'], keyof typeof SIZE_KEYWORDS>> = {
  string: 'string',
  list: 'array',
  map: 'object',
  object: 'object',
};

export function keywordsOf(constraint: Constraint, kind: ResolvedType['kind']): JsonObject {
  switch (constraint.kind) {
    case 'minimum':
      return { [constraint.exclusive ? 'exclusiveMinimum' : 'minimum']: boundOf(constraint.bound) };
    case 'maximum':
      return { [constraint.exclusive ? 'exclusiveMaximum' : 'maximum']: boundOf(constraint.bound) };
    case 'multipleOf':
      return { multipleOf: boundOf(constraint.bound) };
    case 'minSize':
    case 'maxSize': {
      const sized = SIZED_AS[kind];
      return sized ? { [SIZE_KEYWORDS[sized][constraint.kind]]: constraint.size } : {};
    }
    case 'pattern':
      return isPortable(constraint.pattern)
        ? { pattern: constraint.pattern }
        : { description: `Matches ${constraint.pattern}` };
    case 'notBlank':
      return kind === 'string' ? { minLength: 1 } : {};
    case 'uniqueItems':
      return { uniqueItems: true };
    case 'schema':
      return { allOf: [parseJson(constraint.schema)] };
  }
}

/** `@DecimalMin` also takes `+1`, `.5` and `007`, which JSON does not. */
function boundOf(text: string): ReturnType<typeof numberFromText> {
  return /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(text)
    ? numberFromText(text)
    : Number(text);
}

function isPortable(pattern: string): boolean {
  try {
    new RegExp(pattern, 'u');
    return true;
  } catch {
    return false;
  }
}

/** Joins schemas into one that says all that they say: descriptions run on, and a keyword given twice goes into `allOf`. */
export function combine(...schemas: JsonObject[]): JsonObject {
  const combined: JsonObject = {};
  for (const [keyword, value] of schemas.flatMap((schema) => Object.entries(schema))) {
    const earlier = combined[keyword];
    if (value === undefined || value === '' || value === earlier) continue;
    if (earlier === undefined) combined[keyword] = value;
    else if (keyword === 'description')
      combined[keyword] = `${earlier as string}\n${value as string}`;
    else if (
      typeof earlier === 'number' &&
      typeof value === 'number' &&
      /^m(?:in|ax)/.test(keyword)
    ) {
      combined[keyword] = keyword.startsWith('min')
        ? Math.max(earlier, value)
        : Math.min(earlier, value);
    } else combined.allOf = [...elementsOf(combined.allOf), { [keyword]: value }];
  }
  return combined;
}
