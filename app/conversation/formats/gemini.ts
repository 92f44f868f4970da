import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { callPiece, END, textPiece } from '../assembly/stream.ts';
import type { Piece } from '../assembly/stream.ts';
import { callEntry, dig, objectsAt, resultEntry } from '../entries.ts';
import type { Entry } from '../entries.ts';

/** The REST API writes camel case, and the Python SDK snake case. */
export function readGeminiPart(part: JsonObject): Entry[] | undefined {
  const call = part.functionCall ?? part.function_call;
  if (isJsonObject(call)) return [callEntry(call.id, call.name, call.args ?? call.arguments)];
  const answer = part.functionResponse ?? part.function_response;
  if (!isJsonObject(answer)) return part.thought === true ? [] : undefined;
  const { id, name, response } = answer;
  // A response must be an object, so the SDKs wrap other values, and errors, in a single key.
  const [key, ...others] = isJsonObject(response) ? Object.keys(response) : [];
  const isWrapped =
    others.length === 0 && (key === 'output' || key === 'result' || key === 'error');
  return [
    resultEntry(id, name, isWrapped ? dig(response, key) : response, isWrapped && key === 'error'),
  ];
}

/** A whole reply has the same shape as a chunk. Calls arrive in one piece. */
export function readGeminiChunk(chunk: JsonObject): Piece[] | undefined {
  if (!Array.isArray(chunk.candidates)) return chunk.usageMetadata ? [] : undefined;
  return objectsAt(dig(chunk.candidates, 0, 'content', 'parts')).flatMap((part) => {
    const entries = readGeminiPart(part);
    if (!entries) return [textPiece(part.text)];
    return entries.flatMap((entry) =>
      entry.kind === 'call'
        ? [callPiece(undefined, { id: entry.id, name: entry.name, whole: entry.arguments }), END]
        : [],
    );
  });
}
