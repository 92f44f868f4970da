import type { Conversation } from '../conversation.ts';
import type { Entry } from '../entries.ts';
import type { Span } from './span.ts';
import { tellingSpans } from './telling-spans.ts';
import { keyOf, Thread } from './thread.ts';
import type { PlacedCall } from './timeline.ts';

interface Claim {
  thread: Thread;
  call: PlacedCall;
}

/** The conversations in the spans of one session: the main one, then each sub-agent's. */
export function assembleSpans(spans: Span[], id: string): Conversation[] {
  const threads = new Threads();
  const steps = tellingSpans(spans).flatMap(({ span, isExchange }) => {
    if (isExchange) return [{ at: span.start, run: () => threads.addExchange(span) }];
    return [
      { at: span.start, run: () => threads.startTool(span) },
      { at: Math.max(span.start, span.end), run: () => threads.endTool(span) },
    ];
  });
  for (const { run } of steps.sort((a, b) => a.at - b.at)) run();
  const endUser = spans.find((span) => span.endUser)?.endUser;
  return threads.all
    .filter((thread) => thread.timeline.events.length > 0)
    .map((thread, index) => ({
      ...thread.toConversation(index === 0 ? id : `${id}/${index + 1}`),
      context: endUser === undefined ? {} : { endUser },
    }));
}

class Threads {
  readonly all: Thread[] = [];
  /** The most recently active last. */
  #recent: Thread[] = [];
  readonly #claims = new Map<Span, Claim>();
  readonly #claimed = new Set<PlacedCall>();

  addExchange({ request, reply }: Span): void {
    const thread = this.#threadOf([...request.entries, ...reply.entries.filter(isSystem)]);
    this.#recent = [...this.#recent.filter((other) => other !== thread), thread];
    thread.addExchange(request, reply);
  }

  /** Finds the call that a tool's span ran, or adds it where no model span showed it. */
  startTool(span: Span): void {
    let claim = this.#findCall(span);
    if (!claim && span.kind === 'tool') {
      const thread = this.#recent.at(-1) ?? this.#newThread();
      claim = { thread, call: thread.addCall(span.call) };
    }
    if (!claim) return;
    this.#claims.set(span, claim);
    this.#claimed.add(claim.call);
  }

  endTool(span: Span): void {
    const claim = this.#claims.get(span);
    if (!claim || !span.result || claim.call.event.result) return;
    const { thread, call } = claim;
    const isCertain = (call.id !== undefined && call.id === span.call.id) || isSameCall(call, span);
    thread.timeline.settle(call, span.result.result, !isCertain);
  }

  /** A sub-agent has instructions of its own and none of the history. */
  #threadOf(input: Entry[]): Thread {
    const history = input.filter((entry) => !isSystem(entry));
    const instructions = input.filter(isSystem);
    const shared = (thread: Thread): number =>
      history.filter((entry) => thread.has(entry)).length * 2 +
      Number(instructions.some((entry) => thread.has(entry)));
    const scores = this.#recent.map(shared);
    const best = Math.max(0, ...scores);
    if (best === 0 && instructions.length > 0) return this.#newThread();
    return this.#recent[scores.lastIndexOf(best)] ?? this.#newThread();
  }

  #newThread(): Thread {
    const thread = new Thread();
    this.all.push(thread);
    this.#recent.push(thread);
    return thread;
  }

  #findCall(span: Span): Claim | undefined {
    const { id, name } = span.call;
    const latestFirst = this.#recent.toReversed();
    const unclaimed = latestFirst.flatMap((thread) =>
      thread
        .latestCallsNamed(name)
        .filter((call) => !this.#claimed.has(call))
        .map((call) => ({ thread, call })),
    );
    const open = unclaimed.filter(({ call }) => !call.event.result);
    const byId = latestFirst.flatMap((thread) => {
      const call = thread.timeline.callWithId(id);
      return call && !this.#claimed.has(call) ? [{ thread, call }] : [];
    });
    const isSame = ({ call }: Claim): boolean => isSameCall(call, span);
    return byId[0] ?? open.find(isSame) ?? open[0] ?? unclaimed.findLast(isSame);
  }
}

function isSystem({ kind }: Entry): boolean {
  return kind === 'system';
}

function isSameCall({ event }: PlacedCall, { call }: Span): boolean {
  return keyOf(call) === keyOf({ ...call, name: event.function, arguments: event.arguments });
}
