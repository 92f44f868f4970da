import { joinPieces } from '../../conversation/assembly/stream.ts';
import type { Piece } from '../../conversation/assembly/stream.ts';
import { SECRET_PREFIX } from '../../engine/secret-reference.ts';
import type { JsonObject } from '../../json/value.ts';
import { UserError } from '../../user-error.ts';
import { addressOf } from './address.ts';
import { describeFailure, droppedStream } from './failures.ts';
import type { Model, ModelReply, ReplyOptions } from './model.ts';
import { KEY_VARIABLES } from './providers.ts';
import type { ModelSettings } from './providers.ts';
import type { ChunkFacts, Connection, Wire } from './wire.ts';

/** A local server's key is often a plain word, such as `ollama`, which a text may hold by chance. */
const MIN_KEY_LENGTH = 8;

/** Sends nothing yet. The key is the one given, or else the environment's. */
export async function connectModel(settings: ModelSettings, typedKey?: string): Promise<Model> {
  const variable = KEY_VARIABLES[settings.provider];
  const key = (typedKey || process.env[variable])?.trim() || undefined;
  if (settings.model.trim() === '') throw new UserError("Name a model in the model's settings.");
  if (!key && settings.provider !== 'compatible')
    throw new UserError(`${settings.model} needs a key, and ${variable} is not set.`);
  if (key && !/^[ -~]+$/.test(key))
    throw new UserError("The model's key holds a character that no header can carry.");

  const connection: Connection = { ...settings, address: addressOf(settings), key };
  const wire =
    settings.provider === 'anthropic'
      ? (await import('./anthropic.ts')).anthropicWire(connection)
      : (await import('./openai.ts')).openAiWire(connection);
  const hideKey = (text: string): string =>
    key && key.length >= MIN_KEY_LENGTH ? text.replaceAll(key, `${SECRET_PREFIX}model-key`) : text;

  return {
    hideKey,
    async reply(request, options) {
      let hasBegun = false;
      let reply: ModelReply | undefined;
      try {
        const chunks = await wire.stream(request, options.signal);
        hasBegun = true;
        reply = await gather(chunks, wire, options);
      } catch (error) {
        options.signal.throwIfAborted();
        throw new UserError(describeFailure(error, connection, { hasBegun, hideKey }));
      }
      options.signal.throwIfAborted();
      if (!reply) throw new UserError(droppedStream(connection));
      return reply;
    },
  };
}

/** Undefined when the stream ends before the reply does: half a call is never made. */
async function gather(
  chunks: AsyncIterable<JsonObject>,
  wire: Wire,
  { onText }: ReplyOptions,
): Promise<ModelReply | undefined> {
  const pieces: Piece[] = [];
  const tokens = { inputTokens: 0, outputTokens: 0 };
  let text = '';
  let ending: ChunkFacts['ending'];
  for await (const chunk of chunks) {
    const facts = wire.read(chunk);
    ending ??= facts.ending;
    tokens.inputTokens = facts.inputTokens ?? tokens.inputTokens;
    tokens.outputTokens = facts.outputTokens ?? tokens.outputTokens;
    const before = text;
    for (const piece of facts.pieces) {
      if (piece.kind !== 'text') pieces.push(piece);
      else text += piece.text;
    }
    if (text !== before) onText?.(text);
  }
  const calls = joinPieces(pieces).filter((entry) => entry.kind === 'call');
  return ending && { ...tokens, text, calls, isCutShort: ending === 'cut_short' };
}
