import type { StringFormat } from '../../contract/data-type.ts';
import { timeExpression } from '../../contract/time-pattern.ts';
import {
  isKnownCurrency,
  isKnownZone,
  isUri,
  isUrl,
  ZONE_NAME,
  ZONE_OFFSET,
} from './jdk-values.ts';

type Fields = Partial<Record<string, string>>;

interface FormatRule {
  /** Completes "Expected ...". */
  expected: string;
  pattern: RegExp;
  /** What a pattern cannot tell, from its named groups. */
  holds: (fields: Fields) => boolean;
}

const DATE = String.raw`(?<year>\d{4})-(?<month>0[1-9]|1[0-2])-(?<day>0[1-9]|[12]\d|3[01])`;
const MINUTES = String.raw`(?:[01]\d|2[0-3]):[0-5]\d`;
const SECONDS = String.raw`:[0-5]\d(?:\.\d{1,9})?`;
const TIME = `${MINUTES}(?:${SECONDS})?`;
const OFFSET = String.raw`(?:Z|[+-](?:(?:0\d|1[0-7]):[0-5]\d|18:00))`;
const CLOCK_SPAN = `(?:T(?=.)${amount('hours', 'H')}${amount('minutes', 'M')}${amount('seconds', String.raw`(?:\.\d{1,9})?S`)})?`;
const DAYS = amount('days', 'D');
const CALENDAR_SPAN = amount('years', 'Y') + amount('months', 'M') + amount('weeks', 'W') + DAYS;

function amount(name: string, unit: string): string {
  return String.raw`(?:(?<${name}>-?\d{1,19})${unit})?`;
}

function rule(
  expected: string,
  source: string,
  holds: FormatRule['holds'] = isRealDay,
): FormatRule {
  return { expected, pattern: new RegExp(`^(?:${source})$`), holds };
}

const FORMATS: Record<StringFormat, FormatRule> = {
  uuid: rule(
    'a UUID in its 8-4-4-4-12 form',
    '[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}',
  ),
  date: rule('a real date such as 2027-03-01', DATE),
  // Java reads an Instant only with its seconds, and RFC 3339 asks for them too.
  'date-time': rule(
    'a date and time with seconds and an offset, such as 2027-03-01T09:00:00Z',
    `${DATE}T${MINUTES}${SECONDS}${OFFSET}`,
  ),
  'zoned-date-time': rule(
    'a date and time with an offset, such as 2027-03-01T09:00:00+01:00',
    String.raw`${DATE}T${TIME}${OFFSET}(?:\[(?<zone>${ZONE_NAME})\])?`,
    (fields) => isRealDay(fields) && isKnownZone(fields.zone),
  ),
  'local-date-time': rule(
    'a date and time with no offset, such as 2027-03-01T09:00:00',
    `${DATE}T${TIME}`,
  ),
  'local-time': rule('a time such as 09:00:00', TIME),
  'offset-time': rule('a time with an offset, such as 09:00:00Z', `${TIME}${OFFSET}`),
  'year-month': rule('a month such as 2027-03', String.raw`\d{4}-(?:0[1-9]|1[0-2])`),
  'month-day': rule(
    'a day of the year such as --03-01',
    DATE.replace(String.raw`(?<year>\d{4})`, '-'),
  ),
  duration: rule('a duration such as PT1H30M', `-?P(?=.)${DAYS}${CLOCK_SPAN}`, fitsDuration),
  period: rule('a period such as P1Y2M3D', `-?P(?=.)${CALENDAR_SPAN}`, fitsPeriod),
  'iso-duration': rule('a duration such as P3DT12H', `P(?=.)${CALENDAR_SPAN}${CLOCK_SPAN}`),
  'patterned-time': rule('a date or time as text', '[^]*'),
  'zone-id': rule(
    'a time zone such as Europe/Paris, UTC or +01:00',
    `Z|UT|(?:UTC?|GMT)?${ZONE_OFFSET}|(?<zone>${ZONE_NAME})`,
    ({ zone }) => isKnownZone(zone),
  ),
  'zone-offset': rule('an offset such as +01:00 or Z', `Z|${ZONE_OFFSET}`),
  currency: rule('an ISO 4217 currency code such as USD', '(?<code>[A-Z]{3})', ({ code = '' }) =>
    isKnownCurrency(code),
  ),
  uri: rule('a URI, with spaces and the like escaped', '(?<uri>[^]*)', ({ uri = '' }) =>
    isUri(uri),
  ),
  url: rule('a URL such as https://example.com/page', '(?<url>[^]*)', ({ url = '' }) => isUrl(url)),
  char: rule('a single character', '[^]'),
  base64: rule('Base64 text', '[A-Za-z0-9+/]*={0,2}'),
};

/** What was expected, when the value is not text in the format. */
export function formatFault(
  value: unknown,
  format: StringFormat,
  timePattern?: string,
): string | undefined {
  const { expected, pattern, holds } = timePattern ? ruleOfPattern(timePattern) : FORMATS[format];
  const match = typeof value === 'string' && pattern.exec(value);
  if (!match || (format === 'base64' && value.length % 4 !== 0)) return expected;
  return holds(match.groups ?? {}) ? undefined : expected;
}

const DATE_FIELDS: Fields = {
  yyyy: 'year',
  uuuu: 'year',
  M: 'month',
  MM: 'month',
  d: 'day',
  dd: 'day',
};
const patternRules = new Map<string, FormatRule>();

function ruleOfPattern(timePattern: string): FormatRule {
  let known = patternRules.get(timePattern);
  if (!known) {
    const unnamed = new Set(Object.values(DATE_FIELDS));
    const source = timeExpression(timePattern, (expression, field) =>
      // A group's name may stand only once.
      unnamed.delete(DATE_FIELDS[field]) ? `(?<${DATE_FIELDS[field]}>${expression})` : expression,
    );
    known = rule(`a real date or time in the format ${timePattern}`, source);
    patternRules.set(timePattern, known);
  }
  return known;
}

const LEAP_YEAR = '2000';

function isRealDay({ year = LEAP_YEAR, month, day }: Fields): boolean {
  if (day === undefined || month === undefined) return true;
  const date = new Date(`${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`);
  return date.getUTCDate() === Number(day);
}

/** Java keeps a `Duration` as seconds in a long. */
function fitsDuration({ days, hours, minutes, seconds }: Fields): boolean {
  return sumFits(64, [days, 86_400n], [hours, 3600n], [minutes, 60n], [seconds, 1n]);
}

/** Java keeps a `Period` as years, months and days, each in an int. */
function fitsPeriod({ years, months, weeks, days }: Fields): boolean {
  return (
    sumFits(32, [years, 1n]) && sumFits(32, [months, 1n]) && sumFits(32, [weeks, 7n], [days, 1n])
  );
}

function sumFits(bits: number, ...amounts: [digits: string | undefined, unit: bigint][]): boolean {
  const terms = amounts.map(([digits = '0', unit]) => BigInt(digits) * unit);
  return [...terms, terms.reduce((sum, term) => sum + term)].every(
    (value) => BigInt.asIntN(bits, value) === value,
  );
}
