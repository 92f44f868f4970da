import { resolveType } from '../contract/data-type.ts';
import type { ModelFunction } from '../contract/functions.ts';
import { ARGUMENT_LIMITS, JsonError, parseJson } from '../json/parse.ts';
import { isJsonObject } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { convert } from './conversion/convert.ts';
import { newWalk } from './conversion/walk.ts';
import type { Walk } from './conversion/walk.ts';

export interface ReadArguments {
  walk: Walk;
  isJson: boolean;
  /** Absent when any part was refused. */
  canonical?: JsonValue;
}

/** Takes the model's raw text through the JSON, conversion and validator steps. */
export function readArguments(text: string, target: ModelFunction): ReadArguments {
  const walk = newWalk(target.types, target.toolClass.source !== 'java');
  let sent: JsonValue;
  try {
    sent = text.trim() === '' ? {} : (parseJson(text, ARGUMENT_LIMITS) ?? {});
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const fused =
      /\}\s*\{/.test(text) && error.message.includes('more text')
        ? ' Two calls may have been fused into one.'
        : '';
    const message = `The arguments are not valid JSON: ${error.message} (line ${error.line}, column ${error.column}).${fused}`;
    walk.findings.push({ severity: 'error', code: 'bad_json', path: '', message, step: 'json' });
    return { walk, isJson: false };
  }

  const { input, confirm } = target.operation;
  if (confirm) sent = takeOverConfirmed(sent, target, walk);
  const canonical = convert(sent, input, { path: '', name: '', depth: 0 }, walk);
  const filled = confirm && walk.leaves.find(({ row }) => row.path === '/confirmed');
  if (filled) {
    filled.row.sent = filled.kept = undefined;
    filled.row.grounding = 'exempt';
  }
  return { walk, isJson: true, canonical };
}

/** Only the user's yes confirms a call. One that is sent has had it, so a declared `confirmed` is always true. */
function takeOverConfirmed(
  sent: JsonValue,
  { operation, types }: ModelFunction,
  walk: Walk,
): JsonValue {
  if (!isJsonObject(sent)) return sent;
  const { confirmed, ...rest } = sent;
  if (confirmed !== undefined) {
    const message = 'The model\'s "confirmed" is dropped: only the user can confirm a call.';
    walk.findings.push({
      severity: 'warning',
      code: 'model_confirmed',
      path: '/confirmed',
      message,
      step: 'confirmation',
    });
  }
  const input = resolveType(operation.input, types);
  const declared =
    input.kind === 'object' &&
    input.properties.find(({ name, systemOnly }) => name === 'confirmed' && !systemOnly);
  if (!declared) return rest;
  return {
    ...rest,
    confirmed: resolveType(declared.type, types).kind === 'string' ? 'true' : true,
  };
}
