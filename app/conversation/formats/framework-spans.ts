import { labelOf } from '../entries.ts';
import type { SpanFields } from '../span-content.ts';
import type { Attributes } from './span-attributes.ts';

/** The attributes of the Vercel AI SDK's telemetry. */
export function readAiSdkSpan(attribute: Attributes): SpanFields {
  const operation = labelOf(attribute('ai.operationId')) ?? '';
  if (operation === 'ai.toolCall') {
    return {
      kind: 'tool',
      toolName: attribute('ai.toolCall.name'),
      callId: attribute('ai.toolCall.id'),
      input: attribute('ai.toolCall.args') ?? attribute('ai.toolCall.input'),
      output: attribute('ai.toolCall.result') ?? attribute('ai.toolCall.output'),
    };
  }
  if (!/^ai\.(?:generate|stream)/.test(operation)) return {};
  const content = attribute('ai.response.text');
  const toolCalls = attribute('ai.response.toolCalls');
  return {
    kind: 'model',
    input: attribute('ai.prompt.messages') ?? attribute('ai.prompt'),
    output: content || toolCalls ? { role: 'assistant', content, toolCalls } : undefined,
    tools: attribute('ai.prompt.tools'),
  };
}

/** The attributes of Google's Agent Development Kit. */
export function readAdkSpan(attribute: Attributes): SpanFields {
  const field = (name: string): SpanFields['input'] => attribute(`gcp.vertex.agent.${name}`);
  if (field('tool_call_args') !== undefined) {
    // After parallel calls it adds one span for them all, which is no call.
    if (attribute('gen_ai.tool.name') === '(merged tools)') return { kind: 'other' };
    return { kind: 'tool', input: field('tool_call_args'), output: field('tool_response') };
  }
  const input = field('llm_request');
  return input === undefined ? {} : { kind: 'model', input, output: field('llm_response') };
}

/** The attributes of Spring AI's tool calls. */
export function readSpringAiSpan(attribute: Attributes): SpanFields {
  const toolName = attribute('spring.ai.tool.definition.name');
  if (toolName === undefined) return {};
  const field = (name: string): SpanFields['input'] => attribute(`spring.ai.tool.call.${name}`);
  return {
    kind: 'tool',
    toolName,
    callId: field('id'),
    input: field('arguments'),
    output: field('result'),
  };
}

/** The attributes of Langfuse's own SDKs, and of Traceloop's decorators. */
export function readDecoratedSpan(attribute: Attributes): SpanFields {
  const type = attribute('langfuse.observation.type');
  return {
    kind: type === 'generation' ? 'model' : type === 'tool' ? 'tool' : undefined,
    input: attribute('langfuse.observation.input') ?? attribute('traceloop.entity.input'),
    output: attribute('langfuse.observation.output') ?? attribute('traceloop.entity.output'),
  };
}
