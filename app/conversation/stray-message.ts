import { distance } from 'fastest-levenshtein';
import type { JsonObject } from '../json/value.ts';
import { labelOf, listAt, objectAt } from './entries.ts';
import type { Maybe } from './entries.ts';

/** These have content too, and are left out on purpose. */
const UNSPOKEN_TYPE = /reasoning|thinking|compaction|_result$|^remove(?:Message)?$/i;
const PLAIN_KEYS = new Set(['type', 'content', 'id', 'name']);
const TELLTALE_KEYS = ['additional_kwargs', 'tool_calls', 'tool_call_id'];

const RESULT_TYPES = [
  'function_call_output',
  'custom_tool_call_output',
  'function_call_result',
  'function_result',
];
const MAX_EDITS = 3;

/** An item that no reader took, though it has words, calls or a result, as a message with its type for a role. */
export function asStrayMessage(value: Maybe): (JsonObject & { role: string }) | undefined {
  const item = objectAt(value);
  const result = asStrayResult(item.type === 'response_item' ? objectAt(item.payload) : item);
  if (result) return result;
  const fields = objectAt(item.kwargs ?? item.data ?? item);
  const role = labelOf(item.lc === undefined ? item.type : listAt(item.id).at(-1));
  if (role === undefined || UNSPOKEN_TYPE.test(role)) return undefined;
  return (fields.content ?? fields.tool_calls) === undefined ? undefined : { ...fields, role };
}

function asStrayResult(item: JsonObject): (JsonObject & { role: string }) | undefined {
  const id = item.call_id ?? item.callId;
  const content = item.output ?? item.result;
  if (id === undefined || content === undefined) return undefined;
  const role = labelOf(item.type) ?? '';
  const isMisspelt = RESULT_TYPES.some((type) => distance(type, role) <= MAX_EDITS);
  // Providers keep adding tools of their own, such as the one behind `computer_call_output`.
  const isForeign = item.output === undefined || /_(?:output|result)$/.test(role);
  return isForeign && !isMisspelt
    ? undefined
    : { role, name: item.name, tool_call_id: id, content };
}

/** A log's other records may have content as well, so a line needs more than that. */
export function isStrayLine(value: Maybe): boolean {
  const { role, ...fields } = asStrayMessage(value) ?? {};
  const keys = Object.keys(fields);
  return (
    role !== undefined &&
    (keys.every((key) => PLAIN_KEYS.has(key)) || keys.some((key) => TELLTALE_KEYS.includes(key)))
  );
}
