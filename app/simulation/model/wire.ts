import type { Piece } from '../../conversation/assembly/stream.ts';
import { stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import type { ModelRequest, Tokens } from './model.ts';
import type { ModelSettings } from './providers.ts';

export interface Connection extends ModelSettings {
  address: string;
  key: string | undefined;
}

/** One provider's wire format. */
export interface Wire {
  stream(request: ModelRequest, signal: AbortSignal): Promise<AsyncIterable<JsonObject>>;
  read(chunk: JsonObject): ChunkFacts;
}

export interface ChunkFacts extends Partial<Tokens> {
  pieces: Piece[];
  /** Only the chunk that ends the reply has one. */
  ending?: 'whole' | 'cut_short';
}

/** A redirect would take the key and the conversation to an address that the user never named. */
export const CLIENT_OPTIONS = { logLevel: 'off', fetchOptions: { redirect: 'manual' } } as const;

/** The body goes as text, since a client's own encoding would round long numbers. */
export function streamingPost(
  body: JsonObject,
  signal: AbortSignal,
): { body: string; headers: Record<string, string>; stream: true; signal: AbortSignal } {
  const headers = { 'content-type': 'application/json' };
  return { body: stringifyJson({ ...body, stream: true }), headers, stream: true, signal };
}

export function countAt(value: JsonValue | undefined): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

export function unlessEmpty(items: JsonValue[]): JsonValue[] | undefined {
  return items.length > 0 ? items : undefined;
}
