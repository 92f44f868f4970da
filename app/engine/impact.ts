import { callableFunctionsOf } from '../contract/built-in-functions.ts';
import type { Contract } from '../contract/contract.ts';
import { functionsOf } from '../contract/functions.ts';
import { memoised } from '../contract/memo.ts';
import type { Conversation, ReplyStatus, Verdict } from '../conversation/conversation.ts';
import { replay } from './replay.ts';
import type { ReplayOptions } from './replay.ts';
import type { CallTrace, Finding, Trace } from './trace.ts';

/** What a change of contract can touch. */
export interface Reach {
  /** Calls of these may be judged differently, and with them every later call of their conversation. */
  functions: ReadonlySet<string> | 'all';
  /** A flow or description changed, which can alter the hint of an ungrounded value but no verdict. */
  hints: boolean;
}

export interface CallOutcome {
  verdict: Verdict;
  /** Null unless the call is accepted. */
  body: string | null;
  reply: ReplyStatus;
  errors: Pick<Finding, 'code' | 'path' | 'message'>[];
}

export interface CallChange {
  event: number;
  function: string;
  /** `breaks`: refused, held back or answered in the wrong shape, where it was not. `mends` is the reverse. */
  effect: 'breaks' | 'mends' | 'alters';
  before: CallOutcome;
  after: CallOutcome;
}

const POSITIONS = new Set(['location', 'extent']);
const PROSE = new Set(['description', 'flow', 'schemas']);

export function reachOf(before: Contract, after: Contract): Reach {
  if (before === after) return { functions: new Set(), hints: false };
  const [old, next] = [outlineOf(before), outlineOf(after)];
  const names = [...old.rules.keys(), ...next.rules.keys()];
  const changed = new Set(names.filter((name) => old.rules.get(name) !== next.rules.get(name)));
  // With no functions at all, undeclared ones are grounded and not refused.
  const isFirstOrLast = (functionsOf(before).size === 0) !== (functionsOf(after).size === 0);
  // A secret is masked wherever it stands, so in calls of other functions too.
  const reachesAll = isFirstOrLast || old.secrets !== next.secrets;
  return { functions: reachesAll ? 'all' : changed, hints: old.whole !== next.whole };
}

export function isReached({ events }: Conversation, { functions }: Reach): boolean {
  return events.some(
    (event) => event.kind === 'call' && (functions === 'all' || functions.has(event.function)),
  );
}

/** For any conversation, the calls whose verdict, body or reply check differs between two contracts. */
export function impactOf(
  before: Contract,
  after: Contract,
): (conversation: Conversation, options?: ReplayOptions) => CallChange[] {
  const reach = reachOf(before, after);
  return (conversation, options) => {
    if (!isReached(conversation, reach)) return [];
    const earlier = outcomesOf(replay(before, conversation, options));
    return compareOutcomes(earlier, replay(after, conversation, options));
  };
}

export function outcomesOf(trace: Trace): CallOutcome[] {
  return trace.calls.map(outcomeOf);
}

/** Both sides are of the same conversation. */
export function compareOutcomes(earlier: CallOutcome[], trace: Trace): CallChange[] {
  return trace.calls.flatMap((call, index) => {
    const [before, after] = [earlier[index], outcomeOf(call)];
    if (!before || isSame(before, after)) return [];
    const effect = effectOf(before, after);
    return [{ event: call.event, function: call.function, effect, before, after }];
  });
}

function outcomeOf({ verdict, request, reply, findings }: CallTrace): CallOutcome {
  const errors = findings
    .filter((finding) => finding.severity === 'error')
    .map(({ code, path, message }) => ({ code, path, message }));
  return { verdict, body: request?.body ?? null, reply, errors };
}

function isSame(before: CallOutcome, after: CallOutcome): boolean {
  return (
    before.verdict === after.verdict && before.body === after.body && before.reply === after.reply
  );
}

const HEALTH: Record<Verdict, number> = { rejected: 0, unconfirmed: 1, accepted: 2 };

function effectOf(before: CallOutcome, after: CallOutcome): CallChange['effect'] {
  const misfit = ({ reply }: CallOutcome): number => Number(reply === 'unexpected_shape');
  const gain = HEALTH[after.verdict] - HEALTH[before.verdict] || misfit(before) - misfit(after);
  if (gain === 0) return 'alters';
  return gain > 0 ? 'mends' : 'breaks';
}

interface Outline {
  /** By function name, all that decides how its calls are judged. */
  rules: Map<string, string>;
  /** The contract apart from where things stand in its files. */
  whole: string;
  /** The names of the secret properties. */
  secrets: string;
}

const outlineOf = memoised((contract: Contract): Outline => {
  const rules = new Map(contract.withheld.map(({ name }) => [name, 'withheld']));
  for (const [name, { toolClass, operation }] of callableFunctionsOf(contract)) {
    const gating = contract.objects.filter(({ toolGates }) =>
      toolGates.some((gate) => gate.operation === operation.name),
    );
    rules.set(name, withTypes([toolClass.source, operation, gating], contract));
  }
  let secrets = '';
  const whole = JSON.stringify(contract, function (this: { name?: string }, key, value: unknown) {
    if (key === 'secret' && value) secrets += `${this.name} `;
    return POSITIONS.has(key) ? undefined : value;
  });
  return { rules, whole, secrets };
});

/** A part of a contract as text, followed by each type that it reaches, without positions or prose. */
function withTypes(part: unknown, { types }: Contract): string {
  const reached = new Set<string>();
  const write = (value: unknown): string =>
    JSON.stringify(value, function (this: { kind?: string }, key, member: unknown) {
      if (key === 'id' && this.kind === 'ref') reached.add(String(member));
      return POSITIONS.has(key) || PROSE.has(key) ? undefined : member;
    });
  let text = write(part);
  for (const id of reached) text += write(types[id] ?? null);
  return text;
}
