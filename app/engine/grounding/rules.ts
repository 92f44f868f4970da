import type { ResolvedType } from '../../contract/data-type.ts';
import { isGroundedText } from '../../contract/grounding.ts';
import { EMAIL_ADDRESS } from '../conversion/validators.ts';
import { CURRENCY_CODE } from './grouped-number.ts';
import { STANDARD_NAME } from './standard-names.ts';

/** Whether a property's values need evidence. A map's keys do too, unless they are enums or dates. */
export function mustBeGrounded(propertyName: string, type: ResolvedType): boolean {
  if (type.kind === 'integer') return isIdName(propertyName);
  return type.kind === 'string' && isGroundedText(type);
}

const ID_WORD =
  'id|identifier|sku|uuid|guid|ulid|asin|isbn|ean|upc|gtin|iban|vin|arn|barcode|imei|imsi|iccid|pnr';
// Alone, `number` and `code` also name counts, pages and countries.
const NUMBERED_THING =
  'account|booking|card|case|claim|confirmation|contract|customer|flight|invoice|loan|member|order|part|passport|policy|reference|reservation|routing|serial|ticket|tracking|transaction';
const ID_NAME = new RegExp(
  `(?:^| )(?:${ID_WORD}|(?:user|${NUMBERED_THING})id|(?:${NUMBERED_THING}) (?:number|num|no|code|ref|reference))s?(?: list| \\d+)?$`,
);
const idNames = new Map<string, boolean>();

export function isIdName(name: string): boolean {
  let isId = idNames.get(name);
  if (isId === undefined) {
    const words = name.replaceAll(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=Id)|[\W_]+/g, ' ');
    idNames.set(name, (isId = ID_NAME.test(words.trim().toLowerCase())));
  }
  return isId;
}

const MIXED_TOKEN = /^(?=.*[a-z])(?=.*\d)#?[a-z\d]+(?:(?:[-.:/]|_+)[a-z\d]+)*$/i;
const NUMBER = String.raw`\d+(?:\.\d+)?`;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const MOMENT = String.raw`\d{4}-?\d\d-?\d\dt[\d:.]+(?:z|-[\d:]+)?`;
const DAY_OR_YEAR = String.raw`\d{1,4}(?:st|nd|rd|th)?`;
const UNIT =
  '(?:[kmgt]i?b|[kmg]?bps|bn|pct|percent|pax|[kmg]?hz|[mk]?[glmw]|cm|k|x|p|in|inch(?:es)?|ft|mi|miles?|oz|lbs?|mph|kph|kwh|mah|v|px|pt|pcs?|bit|stars?|st|nd|rd|th|' +
  'm?s|h|d|y|mo|(?:sec|second|min|minute|hr|hour|day|night|wk|week|month|yr|year)s?)';
const DATE_TIME_OR_AMOUNT = new RegExp(
  `^(?:${[
    `${MOMENT}(?:/(?:${MOMENT}|p[\\dymwdths]+))?`,
    String.raw`\d{1,2}(?:[:.]\d\d){0,2}(?:[ap]\.?m|z)?(?:-\d{1,2}(?:[:.]\d\d)?[ap]m)?`,
    `(?:${DAY_OR_YEAR}[-/.]?)?${MONTH}(?:[-/.]?${DAY_OR_YEAR}){0,2}`,
    String.raw`(?:[01]?\d|2[0-3])h[0-5]\d|(?:last|past|next)[-_]?\d+[-_]?${UNIT}`,
    String.raw`(?:\d{4}-?)?(?:q[1-4]|h[12])(?:-?\d{4})?|\d{4}-w\d\d(?:-[1-7])?|fy\d{2,4}|(?:etc/)?(?:utc|gmt)-[\d:]+`,
    String.raw`p(?:\d+[ymwd])*(?:t(?:\d+[hms])+)?`,
    `(?:${NUMBER}-?${UNIT}){1,3}|${NUMBER}${CURRENCY_CODE}|${CURRENCY_CODE}${NUMBER}|${NUMBER}(?:x${NUMBER})+${UNIT}?`,
  ].join('|')})$`,
  'i',
);
const MAX_ID_LENGTH = 256;

/** An email address, or one token that mixes letters and digits and is no date, time, amount or standard's name. */
export function isIdShape(value: string): boolean {
  if (value.length > MAX_ID_LENGTH) return false;
  if (value.includes('@')) return EMAIL_ADDRESS.test(value);
  return MIXED_TOKEN.test(value) && !DATE_TIME_OR_AMOUNT.test(value) && !STANDARD_NAME.test(value);
}
