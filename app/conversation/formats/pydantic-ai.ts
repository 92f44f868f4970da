import type { JsonObject } from '../../json/value.ts';
import { callEntry, labelOf, listAt, resultEntry } from '../entries.ts';
import type { Entry, Maybe, Role } from '../entries.ts';

const SPEAKERS = new Map<Maybe, Role>([
  ['system-prompt', 'system'],
  ['user-prompt', 'user'],
  ['text', 'assistant'],
]);

/** The parts of `all_messages_json()`, where each part says who speaks. */
export function readPydanticPart(part: JsonObject): Entry[] | undefined {
  const { part_kind: kind, tool_call_id: id, tool_name: name, content } = part;
  if (kind === undefined) return undefined;
  if (kind === 'tool-call') return [callEntry(id, name, part.args)];
  if (kind === 'tool-return' || (kind === 'retry-prompt' && name)) {
    return [resultEntry(id, name, content, kind === 'retry-prompt')];
  }
  const speaker = SPEAKERS.get(kind);
  const texts = [content, ...listAt(content)].map(labelOf).filter((text) => text !== undefined);
  return speaker ? texts.map((text) => ({ kind: speaker, text })) : [];
}
