import { isJsonObject } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { invalidInput, SdkError } from './sdk-error.ts';

export const COMMIT_LIMITS = { items: 20, message: 16_000, memory: 1000, total: 50_000 } as const;

interface Item {
  sent: JsonValue;
  length: number;
}

/** The lists of a commit as the SDK sends them. Throws `SdkError` where it would throw. */
export function commitPacket({ messages, memories, toolResults }: JsonObject): JsonObject {
  const letters = typeof messages === 'string' ? messages.split('') : undefined;
  const lists = {
    messages: bounded(listAt(letters ?? messages, 'messages'), 'messages').map(readMessage),
    memories: bounded(listAt(memories, 'memories'), 'memories').map(readMemory),
    toolResults: listAt(toolResults, 'toolResults').map(readToolResult),
  };
  const total = Object.values(lists)
    .flat()
    .reduce((sum, { length }) => sum + length, 0);
  if (total === 0) throw invalidInput('A commit needs a message, a memory or a tool result.');
  if (total > COMMIT_LIMITS.total)
    throw invalidInput(`A commit holds at most ${COMMIT_LIMITS.total} characters.`);
  const filled = Object.entries(lists).filter(([, items]) => items.length > 0);
  return Object.fromEntries(filled.map(([name, items]) => [name, items.map(({ sent }) => sent)]));
}

function listAt(value: JsonValue | undefined, name: string): JsonValue[] {
  if (Array.isArray(value)) return value;
  if (value) throw new SdkError('TypeError', `${name} is not a list.`, name);
  return [];
}

function bounded(items: JsonValue[], name: string): JsonValue[] {
  if (items.length <= COMMIT_LIMITS.items) return items;
  throw invalidInput(`A commit holds at most ${COMMIT_LIMITS.items} ${name}.`, name);
}

function membersOf(item: JsonValue, name: string): JsonObject {
  if (item === null) throw new SdkError('TypeError', `${name} holds a null.`, name);
  return isJsonObject(item) ? item : {};
}

/** A value with no length spoils the SDK's sum, so that no limit on the total applies. */
function lengthOf(value: JsonValue): number {
  return typeof value === 'string' || Array.isArray(value) ? value.length : NaN;
}

function readMessage(item: JsonValue): Item {
  const { role, content, toolName } = membersOf(item, 'messages');
  if (!content || lengthOf(content) > COMMIT_LIMITS.message) {
    const rule = `Each message needs content of at most ${COMMIT_LIMITS.message} characters.`;
    throw invalidInput(rule, 'messages');
  }
  return { sent: { role, content, toolName: toolName || undefined }, length: lengthOf(content) };
}

function readMemory(item: JsonValue): Item {
  if (typeof item !== 'string' || !item.trim() || item.length > COMMIT_LIMITS.memory)
    throw invalidInput(
      `Each memory is text of 1 to ${COMMIT_LIMITS.memory} characters.`,
      'memories',
    );
  return { sent: item.trim(), length: item.length };
}

function readToolResult(item: JsonValue): Item {
  const { toolName, content } = membersOf(item, 'toolResults');
  const text: string | undefined = typeof content === 'string' ? content : JSON.stringify(content);
  if (!toolName || !text)
    throw invalidInput('Each tool result needs toolName and content.', 'toolResults');
  return { sent: { toolName, content }, length: lengthOf(toolName) + text.length };
}
