import type { Conversation } from '../conversation.ts';
import type { Span } from './span.ts';

const CUT =
  "has messages that are cut off, so calls may be missing and grounding is uncertain. Raise the tracer's limit on the length of a value.";

/** What a trace shows to be missing from it. Unless that is said, it may replay clean for lack of calls. */
export function gapsOf(spans: Span[], conversations: Conversation[]): string[] {
  return [
    ...(spans.some((span) => span.isCut) ? [CUT] : []),
    ...missingCalls(spans, conversations).map(
      (name) =>
        `ran ${name}, but no span holds its arguments, so that call is missing. Turn on content capture for tools in the tracer.`,
    ),
  ];
}

function missingCalls(spans: Span[], conversations: Conversation[]): string[] {
  if (conversations.length === 0) return [];
  const names = new Set(spans.filter((span) => span.isBlankTool).map(({ call }) => call.name));
  const isTold = (name: string): boolean =>
    conversations.some(({ events }) =>
      // A span's name may be the tool's with a prefix or a suffix.
      events.some((event) => event.kind === 'call' && name.includes(event.function)),
    );
  return [...names].filter((name) => !isTold(name));
}
