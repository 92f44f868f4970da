import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { callPiece, END, textPiece } from '../assembly/stream.ts';
import type { Piece } from '../assembly/stream.ts';
import { labelOf, listAt, objectAt, objectsAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';

const MESSAGE_TYPE = /^(human|ai|system|tool|function|chat)(?:Message(?:Chunk)?)?$/i;

/** A plain, `{type, data}` or serialised message as a chat message. Its `artifact` is left behind. */
export function fromLangChain(message: JsonObject): JsonObject | undefined {
  if (message.role !== undefined && message.additional_kwargs === undefined) return undefined;
  const fields = fieldsOf(message);
  const role = fields.role ?? MESSAGE_TYPE.exec(classNameOf(message))?.[1];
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

/** Unlike a provider's chunks, these stand among whole messages, and their sum is a chunk too. */
export function readLangChainChunk(value: Maybe): Piece[] | undefined {
  if (!isJsonObject(value) || value.role !== undefined) return undefined;
  const fields = fieldsOf(value);
  const className = classNameOf(value);
  if (className !== 'AIMessageChunk' && !(className === 'ai' && fields.tool_call_chunks))
    return undefined;
  const calls = callFragmentsOf(fields);
  const parsed = [...listAt(fields.tool_calls), ...listAt(fields.invalid_tool_calls)];
  if (calls.length === 0 && parsed.length > 0) return undefined;
  const { finish_reason, stop_reason } = objectAt(fields.response_metadata);
  const isLast = finish_reason || stop_reason || fields.chunk_position === 'last';
  const blocks = Array.isArray(fields.content) ? fields.content : [fields.content];
  return [...blocks.map(textOf).map(textPiece), ...calls, ...(isLast ? [END] : [])];
}

/** LangGraph streams each message in a pair with its metadata. */
export function isStreamPair(items: Maybe[]): boolean {
  return items.length === 2 && objectAt(items[1]).langgraph_node !== undefined;
}

/** Names one run of a node. Nodes that run side by side stream their chunks in turns. */
export function taskOfStreamPair([, metadata]: Maybe[]): string | undefined {
  return labelOf(objectAt(metadata).langgraph_checkpoint_ns);
}

function callFragmentsOf(fields: JsonObject): Piece[] {
  const raw = objectAt(fields.additional_kwargs);
  const fragments = [
    objectsAt(fields.tool_call_chunks),
    objectsAt(raw.tool_calls),
    isJsonObject(raw.function_call) ? [{ index: 0, function: raw.function_call }] : [],
  ].find(({ length }) => length > 0);
  return (fragments ?? []).flatMap((fragment: JsonObject) => {
    const { name, args, arguments: text } = objectAt(fragment.function ?? fragment);
    const piece = callPiece(fragment.index, { id: fragment.id, name, more: args ?? text });
    // A call with no index arrives whole, so a second one of the same name is not its rest.
    const isWhole = name && !fragment.id && labelOf(fragment.index) === undefined;
    return isWhole ? [END, piece] : [piece];
  });
}

function textOf(block: Maybe): Maybe {
  if (!isJsonObject(block)) return block;
  return block.type === 'reasoning' || block.type === 'thinking' ? undefined : block.text;
}

function fieldsOf(message: JsonObject): JsonObject {
  const wrapped = message.kwargs ?? message.lc_kwargs ?? message.data;
  return isJsonObject(wrapped) ? wrapped : message;
}

function classNameOf(message: JsonObject): string {
  return labelOf(message.lc === undefined ? message.type : listAt(message.id).at(-1)) ?? '';
}
