import OpenAI from 'openai';
import { objectAt, objectsAt } from '../../conversation/entries.ts';
import { readChatChunk } from '../../conversation/formats/openai-chat.ts';
import { tryParseJson } from '../../json/parse.ts';
import type { JsonObject } from '../../json/value.ts';
import type { ModelMessage } from './model.ts';
import { CLIENT_OPTIONS, countAt, streamingPost, unlessEmpty } from './wire.ts';
import type { ChunkFacts, Connection, Wire } from './wire.ts';

/** Chat Completions, which OpenAI and the compatible servers share. */
export function openAiWire({ provider, model, address, key }: Connection): Wire {
  const client = new OpenAI({
    ...CLIENT_OPTIONS,
    ...(provider === 'compatible' && withoutOpenAiAccount(key)),
    baseURL: address,
    apiKey: key ?? 'none',
  });
  return {
    stream({ system, messages, functions }, signal) {
      const body = {
        model,
        messages: [{ role: 'system', content: system }, ...messages.flatMap(toMessages)],
        tools: unlessEmpty(functions.map((one) => ({ type: 'function', function: { ...one } }))),
        stream_options: { include_usage: true },
      };
      return client.post('/chat/completions', streamingPost(body, signal));
    },
    read,
  };
}

/** The client reads an OpenAI account from the environment, and none of it is for another server. */
function withoutOpenAiAccount(key: string | undefined): ConstructorParameters<typeof OpenAI>[0] {
  const names = process.env.OPENAI_CUSTOM_HEADERS?.match(/^[^:\n]+(?=:)/gm) ?? [];
  const unset = Object.fromEntries(names.map((name) => [name.trim(), null]));
  return {
    organization: null,
    project: null,
    adminAPIKey: null,
    defaultHeaders: { ...unset, Authorization: key ? `Bearer ${key}` : null },
  };
}

function toMessages(message: ModelMessage): JsonObject[] {
  if (message.role === 'user') return [{ role: 'user', content: message.text }];
  const calls = message.calls.map(({ id, name, arguments: text }) => ({
    id,
    type: 'function',
    // Servers that fill a chat template refuse a history with broken JSON in it.
    function: { name, arguments: tryParseJson(text) === undefined ? '{}' : text },
  }));
  return [
    { role: 'assistant', content: message.text || null, tool_calls: unlessEmpty(calls) },
    ...message.calls.map(({ id, answer }) => ({ role: 'tool', tool_call_id: id, content: answer })),
  ];
}

function read(chunk: JsonObject): ChunkFacts {
  const reason = objectsAt(chunk.choices)[0]?.finish_reason;
  const usage = objectAt(chunk.usage);
  return {
    pieces: readChatChunk(chunk) ?? [],
    ending: reason ? (reason === 'length' ? 'cut_short' : 'whole') : undefined,
    inputTokens: countAt(usage.prompt_tokens),
    outputTokens: countAt(usage.completion_tokens),
  };
}
