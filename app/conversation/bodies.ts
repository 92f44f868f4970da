import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { MessageLog } from './assembly/message-log.ts';
import { joinPieces } from './assembly/stream.ts';
import { decoded, dig, emptyRecording, labelOf, listAt, objectAt, objectsAt } from './entries.ts';
import type { Entry, Maybe, Recording } from './entries.ts';
import { readLangChainChunk } from './formats/langchain.ts';
import { readToolCalls } from './formats/openai-chat.ts';
import { nestedMessages, readChunk, readContent, readMessage } from './messages.ts';
import { isEventStream, readEventStream } from './source/event-stream.ts';
import { asStrayMessage } from './stray-message.ts';
import { readTools } from './tools.ts';

const HISTORY_KEYS = [
  'messages',
  'contents',
  'input',
  'prompt',
  'history',
  'conversation',
  'items',
  'traj',
];

/** The key under which an object holds its list of messages. */
export function historyKeyOf(body: JsonObject): string | undefined {
  const isEmptyChat = Array.isArray(body.messages) && body.messages.length === 0;
  return (
    HISTORY_KEYS.find((key) => listAt(body[key]).some(holdsMessage)) ??
    (isEmptyChat ? 'messages' : undefined)
  );
}

function holdsMessage(item: JsonValue): boolean {
  return Array.isArray(item)
    ? nestedMessages(item).some(readMessage)
    : readMessage(item) !== undefined;
}

/** A list of messages, or a request body that holds one. */
export function readRequest(value: Maybe): Recording | undefined {
  if (Array.isArray(value)) return readMessageList(value);
  if (!isJsonObject(value)) return undefined;
  const key = historyKeyOf(value);
  const history =
    key === undefined ? readPrompt(value) : (readRequest(value[key]) ?? emptyRecording());
  if (!history) return undefined;
  const config = objectAt(value.config);
  const system =
    value.system ??
    value.system_prompt ??
    value.instructions ??
    value.systemInstruction ??
    value.system_instruction ??
    config.systemInstruction ??
    config.system_instruction;
  const tools = value.tools ?? value.functions ?? config.tools ?? dig(value, 'toolConfig', 'tools');
  return {
    id: labelOf(value.id ?? value.conversation_id ?? value.custom_id),
    entries: [...readContent(system, 'system'), ...history.entries],
    tools: [...history.tools, ...readTools(tools)],
    continues: labelOf(
      value.previous_response_id ?? objectAt(value.conversation).id ?? value.conversation,
    ),
  };
}

/** A request whose whole history is one text from the user. */
function readPrompt({ model, input, contents, prompt }: JsonObject): Recording | undefined {
  const text = input ?? contents ?? prompt;
  if (model === undefined || typeof text !== 'string') return undefined;
  return { entries: readContent(text, 'user'), tools: [] };
}

/** LangChain nests its list once more, and Langfuse appends tool definitions to it as messages. */
function readMessageList(values: JsonValue[]): Recording | undefined {
  const log = new MessageLog();
  const tools: Recording['tools'] = [];
  let isList = false;
  const items = values.some(Array.isArray)
    ? values.flatMap((value) => (Array.isArray(value) ? nestedMessages(value) : [value]))
    : values;
  for (const value of items) {
    const chunk = readLangChainChunk(value);
    if (chunk) {
      log.addChunk(chunk);
      isList = true;
      continue;
    }
    const { role, content, tool_call_id: id } = objectAt(value);
    const isDefinition = role === 'tool' && !id && isToolDefinition(objectAt(content));
    const entries = isDefinition ? [] : readMessage(value);
    if (isDefinition) tools.push(...readTools(content));
    log.add(entries ?? readMessage(asStrayMessage(value)) ?? []);
    isList ||= entries !== undefined;
  }
  return isList ? { entries: log.entries(), tools } : undefined;
}

function isToolDefinition(value: JsonObject): boolean {
  return value.type === 'function' || 'input_schema' in value;
}

/** What a model answered: a response body, its messages, or the chunks of its stream. */
export function readReply(value: Maybe): Recording | undefined {
  if (typeof value === 'string')
    return isEventStream(value) ? readReply(eventsOf(value)) : undefined;
  const chunks = Array.isArray(value) ? value : [value];
  if (chunks.some(readChunk)) {
    const entries = joinPieces(chunks.flatMap((chunk) => readChunk(chunk) ?? []));
    return { id: labelOf(dig(chunks[0], 'response', 'id')), entries, tools: [] };
  }
  if (Array.isArray(value)) return readMessageList(value);
  if (!isJsonObject(value)) return undefined;
  const entries = readMessage(value) ?? readEnvelope(value);
  if (!entries) return undefined;
  const instructions = value.object === 'response' ? readContent(value.instructions, 'system') : [];
  const id = labelOf(value.custom_id ?? value.id);
  return { id, entries: [...instructions, ...entries], tools: readTools(value.tools) };
}

function readEnvelope(body: JsonObject): Entry[] | undefined {
  const candidates = [
    dig(body, 'choices', 0),
    listAt(body.generations).flat()[0],
    objectsAt(body.steps).flatMap(({ content }) =>
      content ? [{ role: 'assistant', content }] : [],
    ),
    body.messages,
    body.output,
    body.response,
    body.body,
    body.result,
    body.content,
  ];
  for (const candidate of candidates) {
    const reply = typeof candidate === 'object' ? readReply(candidate) : undefined;
    if (reply) return reply.entries;
  }
  const calls = readToolCalls(body);
  const text = readContent(body.text ?? body.completion ?? body.content, 'assistant');
  const isReply = calls.length > 0 || body.object === 'response' || 'finishReason' in body;
  return isReply ? [...text, ...calls] : undefined;
}

function eventsOf(text: string): JsonValue[] {
  return readEventStream(text).flatMap((item) => ('value' in item ? [item.value] : []));
}

/** The input of a step that is known to be a model's, so that bare text is the user's. */
export function readModelInput(raw: Maybe): Recording {
  const value = decoded(raw);
  const prompt = isJsonObject(value) ? { model: '', ...value } : value;
  const text = typeof value === 'string' ? value : undefined;
  return (
    readRequest(prompt) ?? { entries: readMessage(value) ?? readContent(text, 'user'), tools: [] }
  );
}

/** The output of such a step, so that anything else is the assistant's text. */
export function readModelOutput(raw: Maybe): Recording {
  const value = decoded(raw) ?? '';
  if (Object.keys(value).length === 0) return emptyRecording();
  const { text, content } = objectAt(value);
  const said = text ?? content ?? (typeof value === 'string' ? value : stringifyJson(value));
  return readReply(value) ?? { entries: readContent(said, 'assistant'), tools: [] };
}
