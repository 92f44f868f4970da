import { isJsonObject } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import type { Piece } from './assembly/stream.ts';
import { dig, labelOf, listAt, objectAt, resultEntry } from './entries.ts';
import type { CallEntry, Entry, Maybe, Role } from './entries.ts';
import { readAiSdkChunk, readAiSdkPart, resultsLast } from './formats/ai-sdk.ts';
import { readAnthropicChunk, readAnthropicPart, readMistypedResult } from './formats/anthropic.ts';
import { readBareCall } from './formats/bare-call.ts';
import { readBedrockChunk, readBedrockPart } from './formats/bedrock.ts';
import { readGeminiChunk, readGeminiPart } from './formats/gemini.ts';
import { fromLangChain } from './formats/langchain.ts';
import { readCallsInText, readChatChunk, readToolCalls } from './formats/openai-chat.ts';
import { readResponsesChunk, readResponsesItem } from './formats/openai-responses.ts';
import { readGenAiPart } from './formats/otel-genai.ts';
import { readPydanticPart } from './formats/pydantic-ai.ts';

// Frameworks mix formats freely, say Anthropic's blocks in LangChain's messages, so each message and
// each part is recognised by itself.
const PART_READERS = [
  readAnthropicPart,
  readResponsesItem,
  readAiSdkPart,
  readGenAiPart,
  readBedrockPart,
  readGeminiPart,
  readPydanticPart,
];
const CHUNK_READERS = [
  readChatChunk,
  readResponsesChunk,
  readAnthropicChunk,
  readGeminiChunk,
  readBedrockChunk,
  readAiSdkChunk,
];

const ROLES = new Map<string, Role | 'tool'>([
  ['user', 'user'],
  ['human', 'user'],
  ['customer', 'user'],
  ['assistant', 'assistant'],
  ['ai', 'assistant'],
  ['model', 'assistant'],
  ['agent', 'assistant'],
  ['bot', 'assistant'],
  ['system', 'system'],
  ['developer', 'system'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);

/** These parts have a name and arguments too: the provider's own tools, and what precedes a call. */
const NO_CALL_TYPE = /^server_|approval|chunk/;

/** Undefined when the value is no message. */
export function readMessage(value: Maybe): Entry[] | undefined {
  if (!isJsonObject(value)) return undefined;
  const message = fromLangChain(value) ?? value;
  if (typeof message.role === 'string') {
    return readCallsInText(message) ?? readChatMessage(message, message.role);
  }
  if (Array.isArray(message.parts)) return readContent(message.parts, 'user');
  const wrapped =
    message.message ??
    message.payload ??
    dig(message, 'kwargs', 'message') ??
    (dig(message, 'content', 'role') && message.content);
  return firstRead(PART_READERS, message) ?? readBareCall(message) ?? readMessage(wrapped);
}

/** The messages of a list inside a list: LangChain's batch, or its shorthand `["user", "Hello"]`. */
export function nestedMessages(list: JsonValue[]): JsonValue[] {
  const [role, content] = list;
  const isShorthand = list.length === 2 && typeof role === 'string' && ROLES.has(role);
  return isShorthand ? [{ role, content }] : list;
}

/** Undefined when the value is no chunk of a stream. */
export function readChunk(value: Maybe): Piece[] | undefined {
  return isJsonObject(value) ? firstRead(CHUNK_READERS, value) : undefined;
}

/** Text, a part or a list of parts. */
export function readContent(content: Maybe, role: Role): Entry[] {
  if (Array.isArray(content)) return readParts(content, role);
  if (isJsonObject(content)) return readPart(content, role);
  const text = labelOf(content);
  return text === undefined ? [] : [{ kind: role, text }];
}

function readChatMessage(message: JsonObject, roleName: string): Entry[] {
  const role = roleOf(message, roleName);
  const hasParts = listAt(message.parts).length > 0;
  const content = hasParts ? message.parts : message.content;
  if (role === undefined || role === 'tool')
    return readToolMessage(message, content, role ?? roleName);
  const said = readContent(content ?? message.refusal ?? message.text, role);
  if (role !== 'assistant') return said;
  if (message.toolInvocations && !hasParts)
    return [...readContent(message.toolInvocations, role), ...said];
  if (!(message.tool_calls ?? message.toolCalls ?? message.function_call)) return said;
  const calls = readToolCalls(message);
  // LangChain lists calls both in the content and beside it.
  return [...said.filter((entry) => !isAmong(entry, calls)), ...calls];
}

function roleOf({ tool_calls: calls }: JsonObject, name: string): Role | 'tool' | undefined {
  const role =
    ROLES.get(name) ??
    ROLES.get(
      name
        .normalize('NFKC')
        .replaceAll(/^\W+|\W+$/g, '')
        .toLowerCase(),
    );
  return role ?? (listAt(calls).length > 0 ? 'assistant' : undefined);
}

function isAmong(entry: Entry, calls: CallEntry[]): boolean {
  return entry.kind === 'call' && calls.some(({ name }) => name === entry.name);
}

/** Some exporters write a tool's name where the role should be. */
function readToolMessage(message: JsonObject, content: Maybe, role: string): Entry[] {
  const parts = typeof content === 'string' ? [] : readContent(content, 'assistant');
  if (parts.some((entry) => entry.kind === 'result')) return parts;
  const id = message.tool_call_id ?? message.toolCallId;
  if (role !== 'tool' && !id && parts.some((entry) => entry.kind === 'call')) return parts;
  const name = message.name ?? message.tool_name ?? (role === 'tool' ? undefined : role);
  const entry = resultEntry(id, name, content ?? undefined, message.status === 'error');
  return [role === 'tool' || id ? entry : { ...entry, isGuess: true }];
}

function readParts(parts: Maybe[], role: Role): Entry[] {
  const steps: Entry[][] = [[]];
  for (const part of parts) {
    if (objectAt(part).type === 'step-start') steps.push([]);
    else steps.at(-1)?.push(...readContent(part, role));
  }
  return steps.length === 1 ? steps.flat() : steps.flatMap(resultsLast);
}

function readPart(part: JsonObject, role: Role): Entry[] {
  const entries = firstRead(PART_READERS, part);
  if (entries) return entries;
  if (part.type === 'reasoning' || part.type === 'thinking') return [];
  const mayBeCall = role === 'assistant' && !NO_CALL_TYPE.test(labelOf(part.type) ?? '');
  const call = mayBeCall ? readBareCall(part) : undefined;
  if (call) return call;
  const result = role === 'user' ? readMistypedResult(part) : undefined;
  if (result) return result;
  const inner =
    part.text ??
    part.parts ??
    part.refusal ??
    part.transcript ??
    part.guardContent ??
    dig(part.citationsContent, 'content') ??
    (part.type === 'text' ? (part.content ?? part.data) : undefined) ??
    (part.type === 'document' && dig(part.source, 'type') === 'text'
      ? dig(part.source, 'data')
      : undefined);
  return readContent(inner, role);
}

function firstRead<Item>(
  readers: ((value: JsonObject) => Item[] | undefined)[],
  value: JsonObject,
): Item[] | undefined {
  for (const read of readers) {
    const items = read(value);
    if (items) return items;
  }
  return undefined;
}
