import { emptyRecording } from '../entries.ts';
import type { Recording } from '../entries.ts';
import type { Span } from './span.ts';

/** Nested spans tell the same story several times. This picks one telling, trace by trace. */
export function tellingSpans(spans: Span[]): { span: Span; isExchange: boolean }[] {
  const inOrder = spans.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const traces = Map.groupBy(inOrder, ({ traceId }) => traceId);
  return [...traces.values()].flatMap((trace) => {
    const byId = new Map(trace.map((span) => [span.id, span]));
    byId.delete(undefined);
    const models = innermostModels(trace, byId);
    const exchanges =
      models.length > 0 ? withOpening(models, trace) : outermostStories(trace, byId);
    const told = new Set(exchanges.map(({ id }) => id));
    const tools = trace.filter((span) => {
      const parent = byId.get(span.parentId);
      const isEcho = parent?.kind === 'tool' && parent.call.name === span.call.name;
      return span.kind === 'tool'
        ? !isEcho
        : span.kind === 'other' && !isEcho && !told.has(span.id);
    });
    return [
      ...exchanges.map((span) => ({ span, isExchange: true })),
      ...tools.map((span) => ({ span, isExchange: false })),
    ].sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end);
  });
}

function innermostModels(trace: Span[], byId: Map<unknown, Span>): Span[] {
  const models = trace.filter(
    (span) =>
      span.kind === 'model' && hasMessages(span) && !isPrintout(span, byId.get(span.parentId)),
  );
  const wrappers = new Set<Span>();
  const withTools = models.map((span) => {
    const above = ancestorsOf(span, byId);
    const toolAt = above.findIndex(({ kind }) => kind === 'tool');
    const outer = (toolAt < 0 ? above : above.slice(0, toolAt)).filter(
      ({ kind }) => kind === 'model',
    );
    for (const wrapper of outer) wrappers.add(wrapper);
    const tools = [...outer, span].flatMap(({ request }) => request.tools);
    return { original: span, span: { ...span, request: { ...span.request, tools } } };
  });
  return withTools.filter(({ original }) => !wrappers.has(original)).map(({ span }) => span);
}

/** Some clients' spans hold the whole history as one text, under a span that holds the messages. */
function isPrintout({ request }: Span, parent: Span | undefined): boolean {
  return (
    request.entries.length === 1 && parent?.kind === 'model' && parent.request.entries.length > 1
  );
}

/** Where the models' own spans hold no words of the user, an agent's span may. */
function withOpening(models: Span[], trace: Span[]): Span[] {
  const [first, ...rest] = models;
  const opening = trace.find(({ request }) => hasUserWords(request));
  if (!first || !opening || models.some(({ request }) => hasUserWords(request))) return models;
  const entries = [...opening.request.entries, ...first.request.entries];
  return [{ ...first, request: { ...first.request, entries } }, ...rest];
}

/** With no model spans, an agent's input opens the story and its output closes it. */
function outermostStories(trace: Span[], byId: Map<unknown, Span>): Span[] {
  const isStory = (span: Span): boolean => span.kind === 'other' && hasMessages(span);
  const none = emptyRecording();
  return trace
    .filter((span) => isStory(span) && !ancestorsOf(span, byId).some(isStory))
    .flatMap((span) => {
      const hasCalls = span.reply.entries.some(({ kind }) => kind === 'call');
      if (hasCalls) return [span];
      const end = Math.max(span.start, span.end);
      return [
        { ...span, reply: none, end: span.start },
        { ...span, request: none, start: end },
      ];
    });
}

function ancestorsOf(span: Span, byId: Map<unknown, Span>): Span[] {
  const ancestors = new Set<Span>();
  let parent = byId.get(span.parentId);
  for (; parent && parent !== span && !ancestors.has(parent); parent = byId.get(parent.parentId)) {
    ancestors.add(parent);
  }
  return [...ancestors];
}

function hasMessages({ request, reply }: Span): boolean {
  return request.entries.length > 0 || reply.entries.length > 0;
}

function hasUserWords({ entries }: Recording): boolean {
  return entries.some(({ kind }) => kind === 'user');
}
