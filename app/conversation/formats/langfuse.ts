import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { timeOf } from '../assembly/span.ts';
import type { Span } from '../assembly/span.ts';
import { readRequest } from '../bodies.ts';
import { decoded, labelOf, objectAt, objectsAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';
import { firstFields, readSpanContent } from '../span-content.ts';
import { readConventions } from './otel.ts';
import { attributesOf } from './span-attributes.ts';

const KINDS = new Map<Maybe, Span['kind']>([
  ['GENERATION', 'model'],
  ['TOOL', 'tool'],
]);

/** A trace with its observations, from the UI or the API, or one row of a bulk export. */
export function readLangfuse(value: JsonObject): Span[] | undefined {
  if (isObservation(value)) return [readObservation(value, {})];
  const trace = isJsonObject(value.trace) ? value.trace : value;
  const observations = value.observations ?? trace.observations;
  if (!Array.isArray(observations) && !isTraceRow(trace)) return undefined;
  const spans = objectsAt(observations).map((observation) => readObservation(observation, trace));
  const root = readObservation({ ...trace, traceId: trace.id, startTime: trace.timestamp }, trace);
  const end = spans.reduce((latest, span) => Math.max(latest, span.end), root.start);
  // The trace's own input and output stand in where its observations hold none.
  const hasContent = spans.some(({ request }) => request.entries.length > 0);
  return hasContent || (!trace.input && !trace.output) ? spans : [{ ...root, end }, ...spans];
}

function isObservation(value: JsonObject): boolean {
  const hasTrace = (value.traceId ?? value.trace_id) !== undefined;
  return hasTrace && typeof value.type === 'string' && /^[A-Z]+$/.test(value.type);
}

function isTraceRow(value: JsonObject): boolean {
  return (
    'timestamp' in value &&
    'input' in value &&
    ('sessionId' in value || 'session_id' in value) &&
    'tags' in value
  );
}

function readObservation(row: JsonObject, trace: JsonObject): Span {
  const metadata = objectAt(decoded(row.metadata));
  const traced = readConventions(attributesOf(decoded(metadata.attributes)));
  const parentId = labelOf(row.parentObservationId ?? row.parent_observation_id);
  // Some integrations store a printout of the messages as the input, and the real ones as attributes.
  const isPrintout =
    Array.isArray(traced.input) && !readRequest(decoded(row.input))?.entries.length;
  const fields = firstFields([
    { kind: KINDS.get(row.type), input: isPrintout ? undefined : row.input, output: row.output },
    traced,
    {
      toolName: row.name,
      tools: metadata.tools ?? objectAt(row.modelParameters).tools,
      callId: metadata.toolCallId ?? metadata.tool_call_id,
      error: row.level === 'ERROR' ? (row.statusMessage ?? row.status_message ?? '') : undefined,
    },
  ]);
  return {
    traceId: labelOf(row.traceId ?? row.trace_id ?? trace.id) ?? '',
    sessionId: labelOf(row.sessionId ?? row.session_id ?? trace.sessionId),
    endUser: labelOf(row.userId ?? row.user_id ?? trace.userId),
    id: labelOf(row.id),
    parentId,
    start: timeOf(row.startTime ?? row.start_time),
    end: timeOf(row.endTime ?? row.end_time),
    ...readSpanContent(fields, parentId === undefined),
  };
}
