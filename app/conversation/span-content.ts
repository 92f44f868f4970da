import { isJsonObject } from '../json/value.ts';
import type { JsonObject } from '../json/value.ts';
import type { Span } from './assembly/span.ts';
import { readModelInput, readModelOutput, readReply, readRequest } from './bodies.ts';
import { callEntry, decoded, emptyRecording, resultEntry } from './entries.ts';
import type { Maybe, ResultEntry } from './entries.ts';
import { readContent, readMessage } from './messages.ts';
import { readTools } from './tools.ts';

/** What a tracer's convention says of a span. The payloads may be in any message format. */
export interface SpanFields {
  kind?: Span['kind'];
  input?: Maybe;
  output?: Maybe;
  system?: Maybe;
  tools?: Maybe;
  toolName?: Maybe;
  callId?: Maybe;
  error?: Maybe;
}

type SpanContent = Pick<
  Span,
  'kind' | 'request' | 'reply' | 'call' | 'result' | 'isBlankTool' | 'isCut'
>;

/** Each field from the first convention that has it. */
export function firstFields(conventions: SpanFields[]): SpanFields {
  const present = conventions.map((fields) =>
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== null),
  );
  return Object.fromEntries(present.toReversed().flat());
}

export function readSpanContent(fields: SpanFields, isRoot: boolean): SpanContent {
  // With content capture off, a tool's span would pass for a call with no arguments.
  const isBlankTool =
    fields.kind === 'tool' && fields.input === undefined && fields.output === undefined;
  const kind = isBlankTool ? 'other' : (fields.kind ?? 'other');
  const input = decoded(fields.input);
  const output = decoded(fields.output);
  const result = kind === 'model' ? undefined : readToolOutput(fields, output);
  const call = callEntry(fields.callId ?? result?.id, fields.toolName, input);
  const isConversational = kind === 'model' || (kind === 'other' && isRoot);
  const isCut = kind === 'model' && [input, output].some(isCutMessages);
  const request = isConversational
    ? readModelInput(isCutMessages(input) ? undefined : input)
    : (readRequest(input) ?? emptyRecording());
  const reply = isConversational
    ? readModelOutput(isCutMessages(output) ? undefined : output)
    : (readReply(output) ?? emptyRecording());
  if (kind === 'tool')
    return {
      kind,
      call,
      result,
      isBlankTool,
      isCut,
      request: emptyRecording(),
      reply: emptyRecording(),
    };
  if (!request.entries.some((entry) => entry.kind === 'system')) {
    request.entries.unshift(...readContent(decoded(fields.system), 'system'));
  }
  request.tools.push(...readTools(fields.tools));
  return { kind, call, result, isBlankTool, isCut, request, reply };
}

/** Tracers cut long values. Read as text, a history would all pass for the user's words. */
function isCutMessages(value: Maybe): boolean {
  return (
    typeof value === 'string' && /^\s*(?:\[\s*)*\{\s*"/.test(value) && /"role"\s*:/.test(value)
  );
}

function readToolOutput(fields: SpanFields, output: Maybe): ResultEntry | undefined {
  const hasFailed = fields.error !== undefined;
  const [message] = (isToolMessage(output) ? readMessage(output) : undefined) ?? [];
  if (message?.kind === 'result') return message;
  const value = output ?? fields.error;
  return value === undefined ? undefined : resultEntry(undefined, undefined, value, hasFailed);
}

/** LangChain's tools are traced with the message that wraps their result. */
function isToolMessage(output: Maybe): output is JsonObject {
  if (!isJsonObject(output)) return false;
  return [output, output.kwargs, output.data].some(
    (part) => isJsonObject(part) && 'tool_call_id' in part,
  );
}
