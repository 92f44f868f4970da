import { isJsonObject } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { labelOf, objectAt, resultEntry } from './entries.ts';
import type { Entry, Maybe, Recording, Role } from './entries.ts';
import { readAnthropicPart } from './formats/anthropic.ts';
import { readToolCalls } from './formats/openai-chat.ts';

const ROLES = new Map<Maybe, Role>([
  ['user', 'user'],
  ['assistant', 'assistant'],
  ['system', 'system'],
  ['developer', 'system'],
]);

/** Undefined when the value is no message. */
export function readMessage(message: JsonValue): Entry[] | undefined {
  if (!isJsonObject(message) || typeof message.role !== 'string') return undefined;
  const role = ROLES.get(message.role);
  if (!role) return [resultEntry(message.tool_call_id, message.name, message.content)];
  return [...readContent(message.content, role), ...readToolCalls(message)];
}

function readContent(content: Maybe, role: Role): Entry[] {
  if (typeof content === 'string') return content ? [{ kind: role, text: content }] : [];
  if (!Array.isArray(content)) return [];
  return content
    .map(objectAt)
    .flatMap((part) => readAnthropicPart(part) ?? readContent(part.text, role));
}

/** A list of messages, or a request body that holds one. */
export function readChat(value: JsonValue): Recording | undefined {
  const { id, system, messages = value, tools } = objectAt(value);
  if (!Array.isArray(messages)) return undefined;
  const read = messages.map(readMessage).filter((entries) => entries !== undefined);
  if (read.length === 0) return undefined;
  const entries = readContent(system, 'system').concat(...read);
  return { id: labelOf(id), entries, tools: Array.isArray(tools) ? tools : undefined };
}
