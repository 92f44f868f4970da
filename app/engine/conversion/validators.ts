import type { Validator } from '../../contract/data-type.ts';
import { isJsonNumber, isJsonObject, numberText } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { quote } from '../wording.ts';

interface TextRule {
  /** Completes "... is not". */
  name: string;
  accepts(text: string): boolean;
}

function phone(name: string, separators: RegExp, digits: RegExp): TextRule {
  return { name, accepts: (text) => digits.test(text.replaceAll(separators, '')) };
}

export const EMAIL_ADDRESS = /^[^\s@,;<>()]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u;

const RULES: Record<Validator['kind'], TextRule> = {
  Email: { name: 'an email address', accepts: (text) => EMAIL_ADDRESS.test(text) },
  NAPhoneNumber: phone('a North American phone number', /[ .()-]/g, /^\+?1?\d{10}$/),
  UKPhoneNumber: phone('a UK phone number', /[ -]/g, /^(?:0|\+44)\d{9,10}$/),
  WorldPhoneNumber: phone('a phone number of 7 to 15 digits', /[ .()-]/g, /^\+?\d{7,15}$/),
  USZipCode: { name: 'a ZIP code', accepts: (text) => /^\d{5}(?:-\d{4})?$/.test(text) },
  PRODUCT_CODE: {
    name: 'a GTIN or ISBN with a right check digit, nor an ASIN',
    accepts: isProductCode,
  },
  ADDRESS: { name: 'an address', accepts: (text) => text.trim() !== '' },
};

/** The message for a value that the validator refuses. */
export function validatorFault(value: JsonValue, { kind, message }: Validator): string | undefined {
  if (kind === 'ADDRESS' && isJsonObject(value)) {
    const missing = missingAddressParts(value);
    return missing.length > 0
      ? (message ?? `The address has no ${missing.join(' and no ')}.`)
      : undefined;
  }
  const text = isJsonNumber(value) ? numberText(value) : value;
  if (typeof text === 'string' && RULES[kind].accepts(text)) return undefined;
  return message ?? `${quote(value)} is not ${RULES[kind].name}.`;
}

function isProductCode(text: string): boolean {
  const code = text.replaceAll(/[ -]/g, '').toUpperCase();
  const fromTheRight = Array.from(code, (digit) =>
    digit === 'X' ? 10 : Number(digit),
  ).toReversed();
  const sum = (weight: (place: number) => number): number =>
    fromTheRight.reduce((total, digit, place) => total + digit * weight(place), 0);
  if (/^(?:\d{8}|\d{12,14})$/.test(code))
    return sum((place) => (place % 2 === 0 ? 1 : 3)) % 10 === 0;
  if (/^\d{9}[\dX]$/.test(code)) return sum((place) => place + 1) % 11 === 0;
  return /^B0[A-Z\d]{8}$/.test(code);
}

const ADDRESS_PARTS = {
  street: ['street', 'addressLine1', 'line1'],
  'city or postal code': ['city', 'postalCode', 'zip'],
};

function missingAddressParts(address: JsonObject): string[] {
  const isGiven = (name: string): boolean => {
    const part = address[name];
    return typeof part === 'string' ? part.trim() !== '' : part !== undefined;
  };
  return Object.entries(ADDRESS_PARTS).flatMap(([part, names]) =>
    names.some(isGiven) ? [] : [part],
  );
}
