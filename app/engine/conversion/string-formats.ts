import type { StringFormat } from '../../contract/data-type.ts';

interface FormatRule {
  /** Completes "Expected ...". */
  expected: string;
  pattern: RegExp;
}

const DATE = String.raw`(?<year>\d{4})-(?<month>0[1-9]|1[0-2])-(?<day>0[1-9]|[12]\d|3[01])`;
const MINUTES = String.raw`(?:[01]\d|2[0-3]):[0-5]\d`;
const SECONDS = String.raw`:[0-5]\d(?:\.\d{1,9})?`;
const TIME = `${MINUTES}(?:${SECONDS})?`;
const OFFSET = String.raw`(?:Z|[+-](?:(?:0\d|1[0-7]):[0-5]\d|18:00))`;
// With more digits, a span overflows Java's fields.
const [LONG, INT] = [String.raw`-?\d{1,12}`, String.raw`-?\d{1,8}`];
const CLOCK_SPAN = String.raw`(?:T(?=.)(?:${LONG}H)?(?:${LONG}M)?(?:${LONG}(?:\.\d{1,9})?S)?)?`;
const CALENDAR_SPAN = `(?:${INT}Y)?(?:${INT}M)?(?:${INT}W)?(?:${INT}D)?`;

function rule(expected: string, source: string): FormatRule {
  return { expected, pattern: new RegExp(`^(?:${source})$`) };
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
    String.raw`${DATE}T${TIME}${OFFSET}(?:\[(?<zone>[A-Z][\w+-]*(?:/[A-Z][\w+-]*)*)\])?`,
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
  duration: rule('a duration such as PT1H30M', `-?P(?=.)(?:${LONG}D)?${CLOCK_SPAN}`),
  period: rule('a period such as P1Y2M3D', `-?P(?=.)${CALENDAR_SPAN}`),
  'iso-duration': rule('a duration such as P3DT12H', `P(?=.)${CALENDAR_SPAN}${CLOCK_SPAN}`),
  'patterned-time': rule('a date or time as text', '[^]*'),
  char: rule('a single character', '[^]'),
  base64: rule('Base64 text', '[A-Za-z0-9+/]*={0,2}'),
};

/** What was expected, when the value is not text in the format. */
export function formatFault(value: unknown, format: StringFormat): string | undefined {
  const { expected, pattern } = FORMATS[format];
  const match = typeof value === 'string' && pattern.exec(value);
  if (!match || (format === 'base64' && value.length % 4 !== 0)) return expected;
  return isRealDay(match.groups) && isKnownZone(match.groups?.zone) ? undefined : expected;
}

function isKnownZone(timeZone: string | undefined): boolean {
  if (timeZone === undefined) return true;
  try {
    // Intl ignores letter case and Java does not. An older name of a zone resolves to another name.
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    return known === timeZone || known.toLowerCase() !== timeZone.toLowerCase();
  } catch {
    return false;
  }
}

const LEAP_YEAR = '2000';

function isRealDay({
  year = LEAP_YEAR,
  month,
  day,
}: Partial<Record<string, string>> = {}): boolean {
  return day === undefined || new Date(`${year}-${month}-${day}`).getUTCDate() === Number(day);
}
