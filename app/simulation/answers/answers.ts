import { setTimeout as delay } from 'node:timers/promises';
import type { ModelFunction } from '../../contract/functions.ts';
import type { CallEvent, CallResult, RecordedCheck } from '../../conversation/conversation.ts';
import type { Host } from '../../host/dispatcher.ts';
import { asEndUser, callLive } from '../../host/live-call.ts';
import type { LiveCall } from '../../host/live-call.ts';
import type { Timeline } from '../timeline.ts';
import { findMatch } from './mocks.ts';
import { choiceFor } from './plan.ts';
import type { AnswerChoice } from './plan.ts';
import { misshapenReply, sampleReply } from './sample.ts';
import type { Sandbox } from './sandbox.ts';

/** All that can answer a simulation's calls. */
export interface AnswerSetup {
  /** By function name. The others have their default. */
  choices: ReadonlyMap<string, AnswerChoice>;
  seed: number;
  mocks(): Promise<CallEvent[]>;
  /** Throws `UserError` unless the user has agreed to this host and end user for the function. */
  host?(functionName: string): Promise<Host & { endUser: string }>;
  sandbox: Sandbox;
}

/** A call that the engine has passed. */
export interface AskedCall {
  timeline: Timeline;
  index: number;
  target: ModelFunction;
  /** What is sent, or what a yes would send. */
  body: string;
  signal: AbortSignal;
}

export interface Answer {
  /** Absent when it is the user's to type, or when the host's checks refused the call. */
  result?: CallResult;
  checks?: RecordedCheck[];
  /** For the user alone. */
  notice?: string;
}

export interface Release {
  /** The user said yes to this very card, just now. */
  hasFreshYes: boolean;
  /** An async call was taken, and the conversation may go on without its result. */
  onAcknowledged: () => void;
}

const INJECTED_FAILURE = 'The host answered 500 Internal Server Error.';

/** What the host's checks say before a card is shown or a mock answers. */
export async function checkCall(asked: AskedCall, setup: AnswerSetup): Promise<Answer> {
  const { source, fault } = choiceOf(asked, setup);
  if (source === 'mock') return { checks: (await mockFor(asked, setup))?.checks };
  const { card, hostChecks } = asked.timeline.call(asked.index).trace;
  if (source !== 'live' || fault !== 'none' || !card || hostChecks.length === 0) return {};
  const live = await goLive(asked, setup, { hasFreshYes: false, onAcknowledged() {} });
  return { checks: live.call.checks, notice: noticeOf(live) };
}

export async function answerCall(
  asked: AskedCall,
  setup: AnswerSetup,
  release: Release,
): Promise<Answer> {
  const { target, body, signal } = asked;
  const { source, fault, delaySeconds } = choiceOf(asked, setup);
  const isLive = source === 'live' && fault === 'none';
  if (delaySeconds > 0) {
    if (!isLive && target.operation.route.kind === 'async') release.onAcknowledged();
    await delay(delaySeconds * 1000, undefined, { signal });
  }
  if (fault === 'error') return { result: { kind: 'error', text: INJECTED_FAILURE } };
  if (fault === 'wrong_shape') {
    const result = misshapenReply(target, body, setup.seed);
    const notice = `${target.operation.functionName} declares no return type, so no reply has a wrong shape.`;
    return result ? { result } : { notice };
  }
  if (isLive) return liveAnswer(await goLive(asked, setup, release));
  if (source === 'typed') return {};

  const mock = source === 'sample' ? undefined : await mockFor(asked, setup);
  if (mock?.result) return { result: { kind: mock.result.kind, text: mock.result.text } };
  if (source === 'sandbox') {
    const { contract } = asked.timeline;
    return { result: setup.sandbox.answer(contract, target.operation.functionName, body) };
  }
  const result = sampleReply(target, body, setup.seed);
  return result ? { result } : { notice: `No sample fits ${target.operation.output?.label}.` };
}

function choiceOf({ target }: AskedCall, { choices }: AnswerSetup): AnswerChoice {
  return choiceFor(target, choices.get(target.operation.functionName));
}

/** A mock may name the values as the model gave them, before a check corrected them. */
async function mockFor(asked: AskedCall, setup: AnswerSetup): Promise<CallEvent | undefined> {
  const { function: name, arguments: given } = asked.timeline.call(asked.index).event;
  const mocks = await setup.mocks();
  return findMatch(mocks, name, asked.body) ?? findMatch(mocks, name, given);
}

async function goLive(
  { timeline, index, target, body, signal }: AskedCall,
  setup: AnswerSetup,
  { hasFreshYes, onAcknowledged }: Release,
): Promise<LiveCall> {
  if (!setup.host) throw new Error('This simulation has no host.');
  const host = await setup.host(target.operation.functionName);
  const { contract, conversation, secrets } = timeline;
  return await callLive({
    contract,
    conversation: asEndUser(conversation, host.endUser),
    event: index,
    host,
    secrets,
    signal,
    onAcknowledged,
    confirm: async (card) => hasFreshYes && card.body === body,
  });
}

function liveAnswer(live: LiveCall): Answer {
  const { result, checks, answer } = live.call;
  if (answer !== 'decline') return { result, checks, notice: noticeOf(live) };
  const text = 'The call was not sent: the host needs a new yes to its card. Make the call again.';
  return { result: { kind: 'error', text } };
}

function noticeOf({ failure }: LiveCall): string | undefined {
  return failure && `${failure.message} ${failure.advice}`;
}
