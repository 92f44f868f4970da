import { isJsonNumber, isJsonObject, numberText } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import { parseDecimal } from '../decimal.ts';

/** The same text for values that are equal, whatever their key order and however a number is spelled. */
export function identityOf(value: JsonValue): string {
  if (Array.isArray(value)) return `[${value.map(identityOf).join()}]`;
  if (isJsonNumber(value)) return numberIdentity(numberText(value));
  if (!isJsonObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(
    ([key, member]) => JSON.stringify(key) + identityOf(member ?? null),
  );
  return `{${members.toSorted().join()}}`;
}

function numberIdentity(text: string): string {
  const decimal = parseDecimal(text);
  if (!decimal) return text;
  const units = String(decimal.units);
  const significant = units.replace(/0+$/, '');
  return significant
    ? `${significant}e${decimal.exponent + units.length - significant.length}`
    : '0';
}
