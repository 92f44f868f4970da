import type { CallOutcome } from '../../../app/engine/impact.ts';
import type { Change } from '../../../app/export/diff/change.ts';
import { counted, paint, printable } from '../terminal.ts';
import type { ChangedCall, Replayed } from './calls.ts';

export function jsonReport(changes: Change[], replayed?: Replayed): string {
  const breaking = countBreaking(changes);
  const summary = {
    breaking,
    safe: changes.length - breaking,
    conversations: replayed?.conversations,
    changedCalls: replayed?.calls.length,
  };
  const listed = changes.map(({ location, ...change }) => ({
    ...change,
    file: location?.file,
    line: location?.line,
  }));
  return `${JSON.stringify({ summary, changes: listed, calls: replayed?.calls }, null, 2)}\n`;
}

export function textReport(changes: Change[], replayed?: Replayed): string {
  const lines = changes.flatMap((change, index) => [
    ...(change.subject === changes[index - 1]?.subject
      ? []
      : [paint('bold', printable(change.subject))]),
    describeChange(change),
  ]);
  const blocks = [
    lines,
    replayed?.calls.flatMap(describeCall) ?? [],
    [summaryOf(changes, replayed)],
  ];
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

function describeChange({ impact, side, path, message }: Change): string {
  const mark = impact === 'breaking' ? paint('red', 'breaking') : paint('green', 'safe    ');
  const place = [side, path].filter(Boolean).join(' ');
  return `  ${mark}  ${printable(place ? `${place}: ${message}` : message)}`;
}

const EFFECT_COLOURS = { breaks: 'red', alters: 'yellow', mends: 'green' } as const;

function describeCall(call: ChangedCall): string[] {
  const place = printable(
    `${call.function} in ${call.conversation}, event ${call.event} (${call.file})`,
  );
  return [
    `${paint(EFFECT_COLOURS[call.effect], call.effect.padEnd(6))}  ${place}`,
    `  before  ${describeOutcome(call.before)}`,
    `  after   ${describeOutcome(call.after)}`,
  ];
}

function describeOutcome({ verdict, body, errors }: CallOutcome): string {
  const reasons = errors.map(
    ({ code, path, message }) => `${code}${path && ` ${path}`}: ${message}`,
  );
  return printable([verdict, ...(body === null ? [] : [body]), ...reasons].join('  '));
}

function summaryOf(changes: Change[], replayed: Replayed | undefined): string {
  const breaking = countBreaking(changes);
  const ofContract =
    changes.length === 0
      ? 'No changes.'
      : `${counted(changes.length, 'change')}: ${breaking} breaking, ${changes.length - breaking} safe.`;
  if (!replayed) return ofContract;
  return `${ofContract} ${counted(replayed.calls.length, 'call')} affected in ${counted(replayed.conversations, 'conversation')}.`;
}

function countBreaking(changes: Change[]): number {
  return changes.filter(({ impact }) => impact === 'breaking').length;
}
