import type { Contract } from '../../contract/contract.ts';
import { functionsOf } from '../../contract/functions.ts';
import type { CallResult } from '../../conversation/conversation.ts';
import type { TurnMessage } from '../../profile/sandbox/in-process.ts';
import type { Timeline } from '../timeline.ts';
import { choiceFor } from './plan.ts';
import type { AnswerChoice } from './plan.ts';

/** The local stand-in for Configure's service. */
export interface Sandbox {
  answer(contract: Contract, functionName: string, body: string): CallResult;
  commitTurn(messages: TurnMessage[]): CallResult | undefined;
}

/** Does what a host does after each turn: commits its words. Returns why that failed, if it did. */
export function commitTurn(
  { contract, events }: Timeline,
  firstEvent: number,
  { sandbox, choices }: { sandbox: Sandbox; choices: ReadonlyMap<string, AnswerChoice> },
): string | undefined {
  const isInUse = [...functionsOf(contract)].some(
    ([name, target]) => choiceFor(target, choices.get(name)).source === 'sandbox',
  );
  const messages = events
    .slice(firstEvent)
    .flatMap((event) =>
      event.kind === 'user' || event.kind === 'assistant'
        ? [{ role: event.kind, content: event.text }]
        : [],
    );
  if (!isInUse || messages.length === 0) return undefined;
  const result = sandbox.commitTurn(messages);
  return result?.kind === 'error'
    ? `The sandbox refused the turn's commit: ${result.text}`
    : undefined;
}
