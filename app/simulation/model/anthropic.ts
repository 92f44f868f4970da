import Anthropic from '@anthropic-ai/sdk';
import { objectAt } from '../../conversation/entries.ts';
import { readAnthropicChunk } from '../../conversation/formats/anthropic.ts';
import { ARGUMENT_LIMITS, tryParseJson } from '../../json/parse.ts';
import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import type { ModelMessage } from './model.ts';
import { CLIENT_OPTIONS, countAt, streamingPost, unlessEmpty } from './wire.ts';
import type { ChunkFacts, Connection, Wire } from './wire.ts';

const MAX_REPLY_TOKENS = 8192;

export function anthropicWire({ model, address, key }: Connection): Wire {
  const client = new Anthropic({
    ...CLIENT_OPTIONS,
    baseURL: address,
    apiKey: key,
    openTelemetry: false,
  });
  return {
    stream({ system, messages, functions }, signal) {
      const tools = functions.map(({ parameters, ...one }) => ({
        ...one,
        input_schema: parameters,
      }));
      const body = {
        model,
        max_tokens: MAX_REPLY_TOKENS,
        system,
        messages: messages.flatMap(toMessages),
        tools: unlessEmpty(tools),
      };
      return client.post('/v1/messages', streamingPost(body, signal));
    },
    read,
  };
}

function toMessages(message: ModelMessage): JsonObject[] {
  if (message.role === 'user') return [{ role: 'user', content: message.text }];
  const { text, calls } = message;
  const uses = calls.map(({ id, name, arguments: given }) => {
    const input = tryParseJson(given, ARGUMENT_LIMITS);
    return { type: 'tool_use', id, name, input: isJsonObject(input) ? input : {} };
  });
  const results = calls.map(({ id, answer, isError }) => ({
    type: 'tool_result',
    tool_use_id: id,
    content: answer,
    is_error: isError || undefined,
  }));
  const said = { role: 'assistant', content: [...(text ? [{ type: 'text', text }] : []), ...uses] };
  return results.length > 0 ? [said, { role: 'user', content: results }] : [said];
}

function read(chunk: JsonObject): ChunkFacts {
  const reason = objectAt(chunk.delta).stop_reason;
  const usage = objectAt(chunk.usage ?? objectAt(chunk.message).usage);
  return {
    pieces: readAnthropicChunk(chunk) ?? [],
    ending: reason ? (reason === 'max_tokens' ? 'cut_short' : 'whole') : undefined,
    inputTokens: countAt(usage.input_tokens),
    outputTokens: countAt(usage.output_tokens),
  };
}
