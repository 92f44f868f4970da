import type { Contract } from '../../../app/contract/contract.ts';
import { describeProblem } from '../../../app/conversation/read.ts';
import { impactOf } from '../../../app/engine/impact.ts';
import type { CallChange } from '../../../app/engine/impact.ts';
import { readRecordings } from '../recordings.ts';
import { printable } from '../terminal.ts';

export interface ChangedCall extends CallChange {
  file: string;
  conversation: string;
}

export interface Replayed {
  conversations: number;
  calls: ChangedCall[];
  /** A part of the recordings could not be read. */
  hadProblems: boolean;
}

export async function changedCalls(
  before: Contract,
  after: Contract,
  recordings: string[],
): Promise<Replayed> {
  const changesIn = impactOf(before, after);
  const replayed: Replayed = { conversations: 0, calls: [], hadProblems: false };
  for await (const item of readRecordings(recordings)) {
    if ('problem' in item) {
      console.error(printable(describeProblem(item.problem)));
      replayed.hadProblems = true;
      continue;
    }
    const { conversation, file } = item;
    replayed.conversations++;
    for (const change of changesIn(conversation))
      replayed.calls.push({ file, conversation: conversation.id, ...change });
  }
  return replayed;
}
