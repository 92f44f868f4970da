import { applyEdits, format } from 'jsonc-parser';
import { ARGUMENT_LIMITS, tryParseJson } from '../json/parse.ts';
import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonObject } from '../json/value.ts';
import { toConversation } from './assembly/timeline.ts';
import { readRequest } from './bodies.ts';
import type { CallEvent, Conversation, ConversationEvent, MessageEvent } from './conversation.ts';
import { emptyRecording } from './entries.ts';
import { takeNotes } from './scenario/notes.ts';
import { toScenario } from './scenario/write.ts';
import { toYamlText } from './scenario/yaml-text.ts';
import { readTools } from './tools.ts';

export type WrittenForm = 'scenario' | 'openai' | 'anthropic';

/** A message, or calls that were made together, with the assistant's words before them. */
interface Turn {
  message?: MessageEvent;
  calls: { id: string; event: CallEvent }[];
}

interface Provider {
  /** Whether the provider's messages have a place for this event. */
  carries(event: ConversationEvent, isOpening: boolean): boolean;
  toBody(turns: Turn[], tools: JsonObject[]): JsonObject;
}

/** Scenarios are YAML documents. The others are JSON: indented for one conversation, else one a line. */
export function writeConversations(conversations: Conversation[], form: WrittenForm): string {
  if (form === 'scenario') return conversations.map(toScenario).map(toYamlText).join('---\n');
  const provider = form === 'openai' ? openAi : anthropic;
  const lines = conversations.map(
    (conversation) => `${stringifyJson(toRequest(conversation, provider))}\n`,
  );
  const text = lines.join('');
  return lines.length === 1
    ? applyEdits(text, format(text, undefined, { tabSize: 2, insertSpaces: true }))
    : text;
}

function toRequest(conversation: Conversation, provider: Provider): JsonObject {
  const { id, events } = conversation;
  const opening = events.findIndex(({ kind }) => kind !== 'system');
  const carried = [...events.entries()].filter(([index, event]) =>
    provider.carries(event, opening < 0 || index < opening),
  );
  const body = { id, ...provider.toBody(toTurns(carried), readTools(conversation.tools)) };
  const plain = toConversation(readRequest(body) ?? emptyRecording(), id);
  return {
    ...body,
    toolclass: takeNotes(
      conversation,
      plain,
      carried.map(([index]) => index),
    ),
  };
}

function toTurns(events: [number, ConversationEvent][]): Turn[] {
  const turns: Turn[] = [];
  let firstArrival = Infinity;
  for (const [index, event] of events) {
    if (event.kind === 'record') continue;
    const last = turns.at(-1);
    if (event.kind !== 'call') {
      turns.push({ message: event, calls: [] });
      firstArrival = event.kind === 'assistant' ? Infinity : -1;
      continue;
    }
    const call = { id: `call_${index}`, event };
    const joinsLast = last !== undefined && index <= firstArrival;
    if (joinsLast) last.calls.push(call);
    else turns.push({ calls: [call] });
    firstArrival = Math.min(
      joinsLast ? firstArrival : Infinity,
      index + (event.result?.delay ?? 0),
    );
  }
  return turns;
}

function isSpoken(event: ConversationEvent): boolean {
  return event.kind === 'call' || (event.kind !== 'record' && event.text !== '');
}

const openAi: Provider = {
  carries: isSpoken,
  toBody: (turns, tools) => ({
    messages: turns.flatMap(({ message, calls }): JsonObject[] => [
      {
        role: message?.kind ?? 'assistant',
        content: message?.text ?? null,
        tool_calls: orNone(
          calls.map(({ id, event }) => ({
            id,
            type: 'function',
            function: { name: event.function, arguments: event.arguments },
          })),
        ),
      },
      ...calls.flatMap(({ id, event: { result } }) =>
        result ? [{ role: 'tool', tool_call_id: id, content: result.text }] : [],
      ),
    ]),
    tools: orNone(
      tools.map(({ name, description, inputSchema }) => ({
        type: 'function',
        function: { name, description, parameters: inputSchema },
      })),
    ),
  }),
};

const anthropic: Provider = {
  carries: (event, isOpening) => isSpoken(event) && (event.kind !== 'system' || isOpening),
  toBody: (turns, tools) => ({
    system: orNone(
      turns.flatMap(({ message }) => (message?.kind === 'system' ? [textBlock(message)] : [])),
    ),
    messages: turns
      .filter(({ message }) => message?.kind !== 'system')
      .flatMap(toAnthropicMessages),
    tools: orNone(
      tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        input_schema: inputSchema,
      })),
    ),
  }),
};

function toAnthropicMessages({ message, calls }: Turn): JsonObject[] {
  const uses = calls.map(({ id, event }) => {
    const input = tryParseJson(event.arguments, ARGUMENT_LIMITS);
    return { type: 'tool_use', id, name: event.function, input: isJsonObject(input) ? input : {} };
  });
  const results = calls.flatMap(({ id, event: { result } }) =>
    result
      ? [
          {
            type: 'tool_result',
            tool_use_id: id,
            content: result.text,
            is_error: result.kind === 'error' || undefined,
          },
        ]
      : [],
  );
  const content = [...(message ? [textBlock(message)] : []), ...uses];
  const said = { role: message?.kind ?? 'assistant', content };
  return results.length > 0 ? [said, { role: 'user', content: results }] : [said];
}

function textBlock({ text }: MessageEvent): JsonObject {
  return { type: 'text', text };
}

function orNone(items: JsonObject[]): JsonObject[] | undefined {
  return items.length > 0 ? items : undefined;
}
