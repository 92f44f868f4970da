import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import type { Span } from '../assembly/span.ts';
import { decoded, dig, labelOf, objectAt, objectsAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';
import type { SpanFields } from '../span-content.ts';
import { nest } from './span-attributes.ts';
import type { Attributes } from './span-attributes.ts';

const KINDS = new Map<Maybe, Span['kind']>([
  ['LLM', 'model'],
  ['TOOL', 'tool'],
]);

export function readOpenInferenceSpan(attribute: Attributes): SpanFields {
  const tools = itemsOf(attribute('llm.tools'), 'tool').map((tool) => tool.json_schema ?? null);
  return {
    kind: KINDS.get(labelOf(attribute('openinference.span.kind'))?.toUpperCase()),
    input: readMessages(attribute('llm.input_messages')) ?? attribute('input.value'),
    output: readMessages(attribute('llm.output_messages')) ?? attribute('output.value'),
    tools: tools.length > 0 ? tools : dig(decoded(attribute('llm.invocation_parameters')), 'tools'),
    toolName: attribute('tool.name'),
    callId: attribute('tool.id') ?? attribute('tool_call.id'),
  };
}

function readMessages(value: Maybe): JsonObject[] | undefined {
  const messages = itemsOf(value, 'message').map((message) => {
    const parts = itemsOf(message.contents, 'message_content');
    const { function_call_name: name, function_call_arguments_json: text } = message;
    return {
      role: message.role ?? 'assistant',
      name: message.name,
      tool_call_id: message.tool_call_id,
      content: message.content ?? parts.filter((part) => part.type === 'text'),
      tool_calls: itemsOf(message.tool_calls, 'tool_call'),
      function_call: name ? { name, arguments: text } : undefined,
    };
  });
  // Anthropic's results are recorded under the role of the turn that carried them.
  const withRoles = messages.map((message) =>
    message.tool_call_id ? { ...message, role: 'tool' } : message,
  );
  return withRoles.length > 0 ? withRoles : undefined;
}

/** Each item sits under one key, such as `message`, and Phoenix leaves the inner keys dotted. */
function itemsOf(list: Maybe, key: string): JsonObject[] {
  return objectsAt(decoded(list))
    .map((item) => item[key] ?? objectAt(nest(Object.entries(item)))[key])
    .filter(isJsonObject);
}
