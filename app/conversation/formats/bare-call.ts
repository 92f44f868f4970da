import type { JsonObject } from '../../json/value.ts';
import { objectAt, resultEntry } from '../entries.ts';
import type { Entry } from '../entries.ts';
import { readToolCall } from './openai-chat.ts';

const CALL_KEYS = ['id', 'type', 'name', 'result', 'output', 'error'];

/**
 * A call outside any message, as Configure's `executeTool` takes it: `{name, arguments}`,
 * `{name, input}` or `{function: {name, arguments}}`, perhaps logged with its outcome.
 */
export function readBareCall(value: JsonObject): Entry[] | undefined {
  const holder = value.name === undefined ? objectAt(value.function) : value;
  const hasArguments = 'arguments' in holder || 'input' in holder || 'args' in holder;
  if (typeof holder.name !== 'string' || !(hasArguments || isPlainProfileCall(holder)))
    return undefined;
  const call = readToolCall(value);
  const outcome = value.error ?? ('result' in value ? value.result : value.output);
  if (outcome === undefined) return [call];
  // The outcome is certainly this call's, with or without an id.
  call.id ??= call.name + call.arguments;
  return [call, resultEntry(call.id, call.name, outcome, Boolean(value.error))];
}

/** `executeTool` needs no arguments. A tool's definition has the same name, but other keys too. */
export function isPlainProfileCall(call: JsonObject): boolean {
  const isProfileTool = typeof call.name === 'string' && call.name.startsWith('configure_');
  return isProfileTool && Object.keys(call).every((key) => CALL_KEYS.includes(key));
}
