import type { JsonObject } from '../../json/value.ts';
import { timeOf } from '../assembly/span.ts';
import type { Span } from '../assembly/span.ts';
import { dig, labelOf, objectAt, objectsAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';
import { firstFields, readSpanContent } from '../span-content.ts';
import type { SpanFields } from '../span-content.ts';
import {
  readAdkSpan,
  readAiSdkSpan,
  readDecoratedSpan,
  readSpringAiSpan,
} from './framework-spans.ts';
import { readOpenInferenceSpan } from './openinference.ts';
import { readGenAiSpan } from './otel-genai-span.ts';
import type { SpanEvent } from './otel-genai-span.ts';
import { attributesOf } from './span-attributes.ts';
import type { Attributes } from './span-attributes.ts';

const SESSION_ATTRIBUTES = ['session.id', 'langfuse.session.id', 'gen_ai.conversation.id'];

/** An OTLP export, as a collector or Tempo writes it, or a single span in any SDK's spelling. */
export function readOtel(value: JsonObject): Span[] | undefined {
  const resources = value.resourceSpans ?? value.resource_spans ?? value.batches;
  if (!Array.isArray(resources)) return isSpan(value) ? [readSpan(value)] : undefined;
  return objectsAt(resources)
    .flatMap((resource) =>
      objectsAt(
        resource.scopeSpans ?? resource.scope_spans ?? resource.instrumentationLibrarySpans,
      ),
    )
    .flatMap((scope) => objectsAt(scope.spans).map(readSpan));
}

/** What the span's attributes say, by whichever conventions it follows. */
export function readConventions(attribute: Attributes, events: SpanEvent[] = []): SpanFields {
  return firstFields([
    readAiSdkSpan(attribute),
    readAdkSpan(attribute),
    readSpringAiSpan(attribute),
    readGenAiSpan(attribute, events),
    readOpenInferenceSpan(attribute),
    readDecoratedSpan(attribute),
  ]);
}

function isSpan(value: JsonObject): boolean {
  if (value.role !== undefined) return false;
  const isJaegers = value.spanID !== undefined;
  const isBlank = (value.spanId ?? value.span_id) !== undefined && !value.input && !value.output;
  return Boolean(value.attributes) || isJaegers || isBlank || 'context.span_id' in value;
}

function readSpan(span: JsonObject): Span {
  const attribute = attributesOfSpan(span);
  const events = objectsAt(span.events ?? span.span_events ?? span.logs).map((event) => {
    const own = attributesOf(event.attributes ?? event.fields);
    return { name: labelOf(event.name ?? event.event_name ?? own('event')) ?? '', attribute: own };
  });
  const context = (key: string): Maybe => dig(span.context, key) ?? span[`context.${key}`];
  const parentId = labelOf(
    span.parentSpanId ??
      span.parent_span_id ??
      span.parent_id ??
      span.parentId ??
      dig(span.parentSpanContext, 'spanId') ??
      dig(span.references, 0, 'spanID'),
  );
  const start = timeOf(
    span.startTimeUnixNano ??
      span.start_time_unix_nano ??
      span.start_time ??
      span.startTime ??
      span.timestamp,
  );
  const end = span.endTimeUnixNano ?? span.end_time_unix_nano ?? span.end_time ?? span.endTime;
  const name = labelOf(span.name ?? span.operationName)?.replace(/^execute_tool /, '');
  const fields = firstFields([
    readConventions(attribute, events),
    { toolName: name, error: errorOf(span) },
  ]);
  return {
    traceId: labelOf(span.traceId ?? span.trace_id ?? span.traceID ?? context('trace_id')) ?? '',
    sessionId: SESSION_ATTRIBUTES.map((key) => labelOf(attribute(key))).find(Boolean),
    endUser: labelOf(attribute('user.id') ?? attribute('enduser.id')),
    id: labelOf(span.spanId ?? span.span_id ?? span.spanID ?? context('span_id') ?? span.id),
    parentId,
    start,
    end: end === undefined ? start + timeOf(span.duration) : timeOf(end),
    ...readSpanContent(fields, parentId === undefined),
  };
}

/** Phoenix's tables have a column for each attribute, and the span's kind beside them. */
function attributesOfSpan(span: JsonObject): Attributes {
  const columns = Object.entries(span)
    .filter(([key]) => key.startsWith('attributes.'))
    .map(([key, value]) => [key.slice('attributes.'.length), value] as const);
  const attribute = attributesOf(span.attributes ?? span.tags ?? Object.fromEntries(columns));
  return (name) =>
    attribute(name) ?? (name === 'openinference.span.kind' ? span.span_kind : undefined);
}

function errorOf(span: JsonObject): Maybe {
  const status = objectAt(span.status);
  const code = labelOf(status.code ?? status.status_code ?? span.status_code) ?? '';
  if (!/^2$|ERROR$/.test(code)) return undefined;
  return status.message ?? status.description ?? span.status_message ?? 'The tool failed.';
}
