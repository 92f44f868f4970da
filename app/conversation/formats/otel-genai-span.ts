import type { JsonObject } from '../../json/value.ts';
import { decoded, labelOf, listAt, objectAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';
import type { SpanFields } from '../span-content.ts';
import { readBedrockOutput } from './bedrock.ts';
import type { Attributes } from './span-attributes.ts';

export interface SpanEvent {
  name: string;
  attribute: Attributes;
}

const MODEL_OPERATIONS = new Set<Maybe>([
  'chat',
  'generate_content',
  'text_completion',
  'completion',
]);

/** Today's GenAI attributes, and before them its events and its indexed `gen_ai.prompt.N`. */
export function readGenAiSpan(own: Attributes, events: SpanEvent[]): SpanFields {
  const attribute: Attributes = (name) =>
    own(name) ?? events.map((event) => event.attribute(name)).find(Boolean);
  const operation = own('gen_ai.operation.name') ?? own('llm.request.type');
  const isTool = operation ? operation === 'execute_tool' : own('gen_ai.tool.name');
  if (isTool || own('traceloop.span.kind') === 'tool') return readToolSpan(own, events);
  const isModel = MODEL_OPERATIONS.has(operation) || (!operation && own('gen_ai.request.model'));
  const told = readEvents(events);
  return {
    kind: isModel ? 'model' : undefined,
    input:
      attribute('gen_ai.input.messages') ??
      readIndexed(attribute('gen_ai.prompt'), 'user') ??
      told.input ??
      own('events'),
    output:
      attribute('gen_ai.output.messages') ??
      readIndexed(attribute('gen_ai.completion'), 'assistant') ??
      told.output,
    system: attribute('gen_ai.system_instructions'),
    tools: attribute('gen_ai.tool.definitions') ?? own('llm.request.functions'),
  };
}

function readToolSpan(attribute: Attributes, events: SpanEvent[]): SpanFields {
  const inEvent = (name: string, key: string): Maybe =>
    decoded(events.find((event) => event.name === name)?.attribute(key));
  return {
    kind: 'tool',
    toolName: attribute('gen_ai.tool.name') ?? attribute('traceloop.entity.name'),
    callId: attribute('gen_ai.tool.call.id'),
    input:
      attribute('gen_ai.tool.call.arguments') ??
      attribute('gen_ai.tool.args') ??
      attribute('tool_arguments') ??
      inEvent('gen_ai.tool.message', 'content'),
    output:
      attribute('gen_ai.tool.call.result') ??
      attribute('gen_ai.output') ??
      attribute('tool_response') ??
      readBedrockOutput(inEvent('gen_ai.choice', 'message')),
  };
}

function readIndexed(value: Maybe, role: string): Maybe {
  if (!Array.isArray(value)) return typeof value === 'string' ? value : undefined;
  return value.map((message) => withDecodedParts({ role, ...objectAt(message) }));
}

function readEvents(events: SpanEvent[]): Pick<SpanFields, 'input' | 'output'> {
  const input: JsonObject[] = [];
  const output: JsonObject[] = [];
  for (const { name, attribute } of events) {
    const role = /^gen_ai\.(system|user|assistant|tool)\.message$/.exec(name)?.[1];
    if (role) {
      const [content, calls, id] = ['content', 'tool_calls', 'id'].map(attribute);
      input.push(withDecodedParts({ role, content, tool_calls: calls, tool_call_id: id }));
    } else if (name === 'gen_ai.choice') {
      const message = attribute('message');
      output.push(
        withDecodedParts({ role: 'assistant', content: message, ...objectAt(decoded(message)) }),
      );
    }
  }
  return {
    input: input.length > 0 ? input : undefined,
    output: output.length > 0 ? output : undefined,
  };
}

const PART_KEYS = ['type', 'text', 'toolUse', 'toolResult'];

/** Attributes are text, so a list of parts arrives encoded. A tool's own list must stay as it is. */
function withDecodedParts(message: JsonObject): JsonObject {
  const parts = listAt(decoded(message.content)).map(objectAt);
  const isParts =
    labelOf(message.role) === 'tool'
      ? parts.some((part) => 'toolResult' in part)
      : parts.some((part) => PART_KEYS.some((key) => key in part));
  return isParts ? { ...message, content: parts } : message;
}
