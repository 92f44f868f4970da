import { isJsonNumber, isJsonObject, numberText } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { isDay, isTime } from '../formats.ts';
import { invalidInput } from '../sdk-error.ts';
import type { ProfileTool } from '../tool.ts';

/** A call's arguments, checked against the tool's schema. Every fault throws `INVALID_INPUT`. */
export class Input {
  readonly values: JsonObject;

  constructor({ parameters }: ProfileTool, values: JsonObject) {
    this.values = values;
    for (const [name, { schema, sdk }] of Object.entries(parameters)) {
      // The SDK lets a note of an unknown kind through, and the service saves it.
      const rule = sdk === 'string' ? { type: 'string' } : schema;
      const fault = (values[name] ?? null) === null ? undefined : faultOf(values[name], rule);
      if (fault) throw invalidInput(`${name} must be ${fault}.`, name);
    }
  }

  optional(name: string): string | undefined {
    const value = this.values[name];
    return typeof value === 'string' && value.trim() ? value : undefined;
  }

  text(name: string): string {
    const value = this.optional(name);
    if (value === undefined) throw invalidInput(`${name} is missing or blank.`, name);
    return value;
  }

  list(name: string): JsonValue[] {
    const value = this.values[name];
    return Array.isArray(value) ? value : [];
  }

  count(name: string, usual: number, cap: number = Infinity): number {
    const value = this.values[name];
    const count = isJsonNumber(value) ? Number(numberText(value)) : usual;
    if (!Number.isInteger(count) || count < 1)
      throw invalidInput(`${name} must be a whole number from 1.`, name);
    return Math.min(count, cap);
  }

  day(name: string): string | undefined {
    const value = this.optional(name);
    if (value === undefined || isDay(value)) return value;
    throw invalidInput(`${name} must be a date as YYYY-MM-DD.`, name);
  }

  /** A date alone is its midnight. */
  time(name: string): string {
    const value = this.text(name);
    if (isDay(value)) return `${value}T00:00:00Z`;
    if (!isTime(value)) throw invalidInput(`${name} must be a date or time in ISO 8601.`, name);
    return value;
  }
}

/** With no offset, a time is in UTC, so that no answer depends on the machine. */
export function instantOf(time: string): number {
  return Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`);
}

function faultOf(value: JsonValue | undefined, schema: JsonObject): string | undefined {
  const { type, items, enum: choices } = schema;
  if (Array.isArray(choices))
    return choices.some((one) => one === value) ? undefined : `one of ${JSON.stringify(choices)}`;
  if (type === 'array') {
    if (!Array.isArray(value)) return 'a list';
    const fault = isJsonObject(items) && value.map((item) => faultOf(item, items)).find(Boolean);
    return fault ? `a list in which each item is ${fault}` : undefined;
  }
  if (type === 'number') return isJsonNumber(value) ? undefined : 'a number';
  if (type === 'object') return isJsonObject(value) ? undefined : 'an object';
  return typeof type !== 'string' || typeof value === type ? undefined : `a ${type}`;
}
