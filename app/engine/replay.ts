import type { Contract, GroundingPolicy } from '../contract/contract.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { isJsonObject } from '../json/value.ts';
import { judgeCall, prepareCall } from './call.ts';
import type { PreparedCall, Run } from './call.ts';
import { Confirmations } from './confirmation.ts';
import { ToolGates } from './gates/tool-gates.ts';
import { ConversationEvidence } from './grounding/evidence.ts';
import { FunctionLookup } from './lookup.ts';
import { Records } from './records.ts';
import { maskSecrets } from './secrets.ts';
import type { CallTrace, Frame, Trace } from './trace.ts';

export interface ReplayOptions {
  /** Replaces each source's default policy. A policy set for one property still wins. */
  grounding?: GroundingPolicy;
}

/** Judges every call of a conversation. Spans in the trace index the conversation with its secrets masked. */
export function replay(
  contract: Contract,
  unmasked: Conversation,
  options: ReplayOptions = {},
): Trace {
  const { conversation } = maskSecrets(contract, unmasked);
  const lookup = new FunctionLookup(contract, conversation);

  // A hint may point at a later result, so every reply is checked before any value is grounded.
  const prepared = new Map<number, PreparedCall>();
  conversation.events.forEach((event, index) => {
    if (event.kind === 'call') prepared.set(index, prepareCall(event, index, lookup));
  });

  const isComplete = conversation.kind === 'scenario';
  const records = new Records(contract);
  const run: Run = {
    contract,
    context: conversation.context,
    policy: options.grounding,
    uncertainty: uncertaintyOf(conversation),
    evidence: new ConversationEvidence(conversation, lookup.contracts, prepared),
    records,
    gates: new ToolGates(contract, records, isComplete),
    confirmations: new Confirmations(isComplete),
  };
  const calls: CallTrace[] = [];
  conversation.events.forEach((event, index) => {
    const call = prepared.get(index);
    if (call) calls.push(judgeCall(call, run));
    else if (event.kind === 'record') records.note(event, index);
    else if (event.kind === 'user') run.confirmations.hear(event, index);
  });
  const frames = framesOf(contract, conversation, prepared.values());
  return { calls, frames, records: records.texts() };
}

function uncertaintyOf({ kind, events, startsMidway }: Conversation): string | undefined {
  if (startsMidway) return 'the recording starts in mid-conversation';
  const lacksUserWords = kind === 'recording' && !events.some((event) => event.kind === 'user');
  return lacksUserWords ? "the recording holds none of the user's words" : undefined;
}

function framesOf(
  contract: Contract,
  { context }: Conversation,
  calls: Iterable<PreparedCall>,
): Frame[] {
  const frames = new Map<string, Frame>();
  const opening = context.toolClass?.trim();
  if (opening && contract.toolClasses.some(({ name }) => name === opening))
    frames.set(opening, { toolClass: opening });
  for (const call of calls) {
    const name = frameOf(call);
    if (name && !frames.has(name)) frames.set(name, { toolClass: name, event: call.index });
  }
  return [...frames.values()];
}

/** A call brings in its own class, or the one that it asks for. */
function frameOf({ target, read }: PreparedCall): string | undefined {
  if (target?.toolClass.source !== 'java') return undefined;
  if (target.builtIn?.kind !== 'open') return target.toolClass.name;
  const name = isJsonObject(read?.canonical) ? read.canonical.name : undefined;
  return typeof name === 'string' ? name : undefined;
}
