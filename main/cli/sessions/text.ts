import type { ConversationEvent } from '../../../app/conversation/conversation.ts';
import type { CallTrace } from '../../../app/engine/trace.ts';
import { meteringTotals } from '../../../app/profile/profile-trace.ts';
import type { OpenedSession } from '../../../app/store/open.ts';
import type { ListedSession, SessionCounts } from '../../../app/store/session.ts';
import { callLines } from '../report/text.ts';
import { counted, paint, printable } from '../terminal.ts';

const INDENT = '      ';

export function sessionLines({ id, title, tags, counts, match }: ListedSession): string[] {
  const labels = [paint('bold', printable(title)), ...tags.map((tag) => `#${printable(tag)}`)];
  const lines = [
    `${String(id).padEnd(INDENT.length - 1)} ${labels.join(' ')}  ${countsText(counts)}`,
  ];
  if (match) lines.push(paint('dim', `${INDENT}event ${match.event}: ${printable(match.snippet)}`));
  return lines;
}

function countsText({ calls, rejected, unconfirmed, faults }: SessionCounts): string {
  const parts = [
    counted(calls, 'call'),
    rejected > 0 && paint('red', `${rejected} rejected`),
    unconfirmed > 0 && paint('yellow', `${unconfirmed} unconfirmed`),
    faults > rejected &&
      paint('red', `${faults - rejected} with a bad reply or an unmet expectation`),
  ];
  return parts.filter(Boolean).join(', ');
}

export function transcriptLines({ session, conversation, trace }: OpenedSession): string[] {
  const { origin, source, project, createdAt, deletedAt, note } = session;
  const facts = [
    origin,
    source,
    project,
    new Date(createdAt).toISOString(),
    deletedAt && 'deleted',
  ];
  const calls = new Map(trace.calls.map((call) => [call.event, call]));
  const metered = meteringTotals(trace.calls).map(([metering, count]) => `${metering} ${count}`);
  return [
    ...sessionLines(session),
    paint('dim', INDENT + printable(facts.filter(Boolean).join(', '))),
    ...(note ? labelled(INDENT, 'note', note) : []),
    ...(metered.length > 0 ? labelled(INDENT, 'metered', metered.join(', ')) : []),
    '',
    ...conversation.events.flatMap((event, index) => eventLines(event, calls.get(index))),
  ];
}

function eventLines(event: ConversationEvent, call: CallTrace | undefined): string[] {
  if (event.kind === 'record') return labelled('', 'record', `${event.object} ${event.values}`);
  if (event.kind !== 'call') return labelled('', event.kind, event.text);
  const { result } = event;
  return [
    ...(call ? callLines(call) : []),
    ...labelled(INDENT, 'sent', event.arguments),
    ...(result
      ? labelled(INDENT, result.kind === 'error' ? 'failure' : 'result', result.text)
      : []),
  ];
}

/** Later lines of the text are indented past the label, so that none can pass for an event. */
function labelled(indent: string, label: string, text: string): string[] {
  const [first = '', ...rest] = text.trimEnd().replaceAll('\t', '  ').split(/\r?\n/).map(printable);
  const hanging = indent + ' '.repeat(label.length + 2);
  return [`${indent}${paint('bold', label)}: ${first}`, ...rest.map((line) => hanging + line)];
}
