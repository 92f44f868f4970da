import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { labelOf, listAt, objectAt } from '../entries.ts';

const MESSAGE_TYPE = /^(human|ai|system|tool|function|chat)(?:Message(?:Chunk)?)?$/i;

/** A plain, `{type, data}` or serialised message as a chat message. Its `artifact` is left behind. */
export function fromLangChain(message: JsonObject): JsonObject | undefined {
  if (message.role !== undefined && message.additional_kwargs === undefined) return undefined;
  const wrapped = message.kwargs ?? message.lc_kwargs ?? message.data;
  const fields = isJsonObject(wrapped) ? wrapped : message;
  const className = message.lc === undefined ? message.type : listAt(message.id).at(-1);
  const role = fields.role ?? MESSAGE_TYPE.exec(labelOf(className) ?? '')?.[1];
  if (role === undefined || (fields.content === undefined && !fields.tool_calls)) return undefined;
  const raw = objectAt(fields.additional_kwargs);
  const parsed = [...listAt(fields.tool_calls), ...listAt(fields.invalid_tool_calls)];
  const rawCalls = listAt(raw.tool_calls);
  return {
    role,
    content: fields.content,
    name: fields.name,
    status: fields.status,
    tool_call_id: fields.tool_call_id ?? raw.tool_call_id,
    // The raw calls hold what the model wrote, before Python or JavaScript rounded its numbers.
    tool_calls: rawCalls.length === parsed.length || parsed.length === 0 ? rawCalls : parsed,
    function_call: raw.function_call,
  };
}
