import type { JsonObject } from '../json/value.ts';
import type { Connector, ProfileOption } from './options.ts';

export const TOOL_PREFIX = 'configure_';

export type Metering = 'read' | 'write' | 'tool search' | 'unknown';

/** One of Configure's tools: what the model sees, what the SDK does with it, and where it goes. */
export interface ProfileTool {
  /** Without `TOOL_PREFIX`. */
  name: string;
  description: string;
  /** What enables it. The catalog never offers a `newer` one, though SDK 1.7.4 always does. */
  option: ProfileOption | 'default' | 'newer';
  metering: Metering;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** `{user}` stands for the user's external id. */
  path: string;
  /** The connected app that it works on. `email` is either provider. */
  app?: Connector | 'email';
  parameters: Record<string, Parameter>;
}

export interface Parameter {
  schema: JsonObject & { type: string; enum?: string[] };
  required?: boolean;
  sdk: Handling;
  /** What the SDK sends when it has no value. */
  fallback?: string;
  /** Its name in the request, where that differs. */
  wireName?: string;
  /** SDK 1.7.4 sends it, but the catalog does not offer it. */
  newer?: boolean;
}

/**
 * What the SDK does with a value. It makes text of a `text`, and of a `filled`, which must not come
 * out blank. It passes `unchecked` on, and never sends `ignored`. Of the rest it keeps only what has
 * the right type.
 */
export type Handling =
  | 'text'
  | 'filled'
  | 'unchecked'
  | 'ignored'
  | 'string'
  | 'number'
  | 'boolean'
  | 'choice'
  | 'joined'
  | 'strings'
  | 'rows'
  | 'packet';

export function requiredText(description: string, sdk: 'filled' | 'text' = 'filled'): Parameter {
  return { schema: { type: 'string', description }, required: true, sdk };
}

export function optionalText(description: string, more?: Partial<Parameter>): Parameter {
  return { schema: { type: 'string', description }, sdk: 'string', ...more };
}

export function number(description: string): Parameter {
  return { schema: { type: 'number', description }, sdk: 'number' };
}

export function choice(
  values: string[],
  description: string,
  more?: Partial<Parameter>,
): Parameter {
  return { schema: { type: 'string', enum: values, description }, sdk: 'choice', ...more };
}

export function list(items: JsonObject, description: string, sdk: Handling): Parameter {
  return { schema: { type: 'array', items, description }, sdk };
}
