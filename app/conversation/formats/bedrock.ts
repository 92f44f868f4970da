import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { callPiece, END, END_OF_TEXT, textPiece } from '../assembly/stream.ts';
import type { Piece } from '../assembly/stream.ts';
import { callEntry, dig, objectAt, objectsAt, resultEntry } from '../entries.ts';
import type { Entry, Maybe } from '../entries.ts';

export function readBedrockPart({ toolUse, toolResult }: JsonObject): Entry[] | undefined {
  if (isJsonObject(toolUse)) return [callEntry(toolUse.toolUseId, toolUse.name, toolUse.input)];
  if (!isJsonObject(toolResult)) return undefined;
  const { toolUseId, content, status } = toolResult;
  return [resultEntry(toolUseId, undefined, readBedrockOutput(content), status === 'error')];
}

/** The blocks of a result, but for images and other bytes. */
export function readBedrockOutput(content: Maybe): Maybe {
  if (!Array.isArray(content)) return content;
  const values = objectsAt(content).flatMap(({ json, text, searchResult, document }) => {
    const value = json ?? text ?? searchResult ?? dig(document, 'source', 'text');
    return value === undefined ? [] : [value];
  });
  if (values.every((value) => typeof value === 'string')) return values.join('\n');
  return values.length === 1 ? values[0] : values;
}

export function readBedrockChunk(chunk: JsonObject): Piece[] | undefined {
  if (chunk.messageStart || chunk.messageStop) return [END];
  if (chunk.contentBlockStop) return [END_OF_TEXT];
  if (dig(chunk, 'metadata', 'metrics', 'latencyMs')) return [];
  const block = chunk.contentBlockStart ?? chunk.contentBlockDelta;
  if (!isJsonObject(block)) return undefined;
  const { toolUse, text } = objectAt(block.start ?? block.delta);
  if (!isJsonObject(toolUse)) return [textPiece(text)];
  const { toolUseId: id, name, input: more } = toolUse;
  return [callPiece(block.contentBlockIndex, { id, name, more })];
}
