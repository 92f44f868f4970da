import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { membersOf } from '../schema/subschemas.ts';

/** A file's worth of indented JSON in which every number keeps its digits. */
export function jsonText(value: JsonValue): string {
  return `${indented(value, '\n')}\n`;
}

function indented(value: JsonValue, newline: string): string {
  if (!Array.isArray(value) && !isJsonObject(value)) return stringifyJson(value);
  const inner = `${newline}  `;
  const lines = Array.isArray(value)
    ? value.map((item) => indented(item, inner))
    : membersOf(value).map(([key, member]) => `${JSON.stringify(key)}: ${indented(member, inner)}`);
  const body = lines.length === 0 ? '' : `${inner}${lines.join(`,${inner}`)}${newline}`;
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}
