import { isJsonObject } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import type { Exchange } from './assembly/exchanges.ts';
import type { Span } from './assembly/span.ts';
import type { Piece } from './assembly/stream.ts';
import { historyKeyOf, readReply, readRequest } from './bodies.ts';
import { labelOf, listAt, objectAt } from './entries.ts';
import type { Entry, Recording } from './entries.ts';
import { readHar } from './formats/har.ts';
import { isStreamPair, readLangChainChunk, taskOfStreamPair } from './formats/langchain.ts';
import { readLangfuse } from './formats/langfuse.ts';
import { readOtel } from './formats/otel.ts';
import { readRequestPair } from './formats/request-pair.ts';
import { readChunk, readMessage } from './messages.ts';
import { isScenario } from './scenario/read.ts';
import { ValueError } from './source/document.ts';
import type { ValuePath } from './source/document.ts';
import { asStrayMessage } from './stray-message.ts';

/** What one value of a file turned out to be. */
export type Recognised =
  | { is: 'scenario'; scenario: JsonObject }
  | { is: 'request'; recording: Recording; notes?: JsonValue }
  | { is: 'reply'; recording: Recording }
  | { is: 'exchanges'; exchanges: Exchange[] }
  | { is: 'spans'; spans: Span[] }
  | { is: 'message'; entries: Entry[]; session: string | undefined }
  | { is: 'messagePart'; pieces: Piece[]; session: string | undefined; task?: string }
  | { is: 'chunk'; pieces: Piece[] }
  | { is: 'list'; items: JsonValue[]; path: ValuePath };

/** Keys under which APIs and exports wrap a list of the things above, or a single one. */
const WRAPPER_KEYS = [
  'conversations',
  'scenarios',
  'traces',
  'spans',
  'data',
  'interactions',
  'simulations',
  'results',
  'runs',
  'events',
];

/** Undefined for a value in no known format. Throws a `ValueError` for a broken list of messages. */
export function recognise(value: JsonValue): Recognised | undefined {
  if (Array.isArray(value)) return recogniseList(value);
  if (!isJsonObject(value)) return undefined;
  if (isScenario(value)) return { is: 'scenario', scenario: value };
  return recogniseContainer(value) ?? recogniseFragment(value) ?? recogniseWrapper(value);
}

function recogniseContainer(value: JsonObject): Recognised | undefined {
  const spans = value.messages ? undefined : (readLangfuse(value) ?? readOtel(value));
  if (spans) return { is: 'spans', spans };
  const pair = readRequestPair(value);
  const exchanges = pair ? [pair] : readHar(value);
  if (exchanges) return { is: 'exchanges', exchanges };
  const recording =
    value.role === undefined && value.type !== 'tool_use' ? readRequest(value) : undefined;
  if (!recording) return undefined;
  const key = historyKeyOf(value);
  if (key !== undefined) checkMessages(listAt(value[key]), [key]);
  return { is: 'request', recording, notes: value.toolclass };
}

function recogniseFragment(value: JsonObject): Recognised | undefined {
  const pieces = readChunk(value);
  if (pieces) return { is: 'chunk', pieces };
  const part = readLangChainChunk(value);
  if (part) return { is: 'messagePart', pieces: part, session: sessionOf(value) };
  const entries = value.stop_reason ? undefined : readMessage(value);
  if (entries) return { is: 'message', entries, session: sessionOf(value) };
  const recording = readReply(value);
  return recording && { is: 'reply', recording };
}

function recogniseWrapper(value: JsonObject): Recognised | undefined {
  const key = WRAPPER_KEYS.find((candidate) => Array.isArray(value[candidate]));
  if (key !== undefined) return { is: 'list', items: listAt(value[key]), path: [key] };
  // A line of a batch file, or the state of a LangGraph thread.
  const recording = readRequest(value.body ?? value.params ?? value.values ?? value.channel_values);
  return recording && { is: 'request', recording: { ...recording, id: labelOf(value.custom_id) } };
}

function recogniseList(items: JsonValue[]): Recognised {
  if (isStreamPair(items)) return recogniseStreamPair(items);
  const isMessage = (item: JsonValue): boolean =>
    isJsonObject(item) &&
    (item.role !== undefined || ['message', 'messagePart'].includes(recognise(item)?.is ?? ''));
  const isOneChat =
    items.slice(0, 10).some(isMessage) &&
    !items.some((item) => (Array.isArray(item) ? isStreamPair(item) : readChunk(item))) &&
    new Set(items.map(sessionOf).filter(Boolean)).size <= 1;
  const recording = isOneChat && readRequest(items);
  if (!recording) return { is: 'list', items, path: [] };
  checkMessages(items, []);
  return { is: 'request', recording };
}

function recogniseStreamPair(pair: JsonValue[]): Recognised {
  const found = recognise(pair[0] ?? null);
  return found?.is === 'messagePart'
    ? { ...found, task: taskOfStreamPair(pair) }
    : { is: 'list', items: pair.slice(0, 1), path: [] };
}

/** A table of messages names the conversation of each row. */
function sessionOf(message: JsonValue): string | undefined {
  const row = objectAt(message);
  return labelOf(
    row.conversation_id ??
      row.conversationId ??
      row.session_id ??
      row.sessionId ??
      row.thread_id ??
      row.chat_id ??
      row.chatId,
  );
}

/** An item of a type that we do not read, such as reasoning, is skipped. Anything else is a mistake. */
function checkMessages(items: JsonValue[], path: ValuePath): void {
  for (const [index, item] of items.entries()) {
    const { role, type } = objectAt(item);
    if (typeof role === 'string' || Array.isArray(item) || readMessage(item)) continue;
    const stray = asStrayMessage(item);
    if (type && !stray) continue;
    const detail = stray?.role ? `, and its type "${stray.role}" names none` : '';
    throw new ValueError(`Message ${index + 1} has no role${detail}.`, [...path, index]);
  }
}
