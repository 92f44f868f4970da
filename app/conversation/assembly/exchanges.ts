import { isModelEntry } from '../entries.ts';
import type { CallEntry, Entry, Recording } from '../entries.ts';
import type { Located, Origin } from './origin.ts';
import { keyOf, Thread } from './thread.ts';

/** One request to a model, with its reply. */
export interface Exchange {
  request: Recording;
  reply: Recording;
  /** Why the reply is empty, when the recording has one that could not be read. */
  fault?: string;
}

interface OpenThread {
  thread: Thread;
  origin: Origin;
  order: number;
  /** What the next request of this conversation can be known by. */
  handles: string[];
}

/** Beyond this many, the conversation that has been silent longest is over: memory stays bounded. */
const MAX_OPEN_THREADS = 2000;
const MAX_ADDED_TURNS = 4;

/** Sorts exchanges that name no conversation into conversations, by the history that each repeats. */
export class Exchanges {
  readonly #open = new Set<OpenThread>();
  readonly #byHandle = new Map<string, OpenThread>();

  #count = 0;

  get isEmpty(): boolean {
    return this.#open.size === 0;
  }

  add({ request, reply }: Exchange, origin: Origin): Located[] {
    const known =
      this.#find([
        `reply ${request.continues}`,
        ...recentHandlesOf(request.entries),
        ...answered(request),
      ]) ?? this.#find(resumed({ request, reply }));
    const open = known ?? { thread: new Thread(), origin, order: this.#count++, handles: [] };
    if (!known && request.continues !== undefined) open.thread.timeline.startsMidway = true;
    open.thread.addExchange(request, reply);

    this.#forget(open);
    const replyIds = [reply.id, request.continues].filter((id) => id !== undefined);
    open.handles = [
      ...replyIds.map((id) => `reply ${id}`),
      ...handlesOf([...request.entries, ...reply.entries]),
      ...reply.entries.filter(hasCallId).map(({ id }) => `result ${id}`),
      ...(hasModelTurn({ request, reply }) ? [] : [openingOf(request)]),
    ];
    for (const handle of open.handles) this.#byHandle.set(handle, open);
    this.#open.add(open);

    const [oldest] = this.#open;
    return oldest && this.#open.size > MAX_OPEN_THREADS ? [this.#close(oldest)] : [];
  }

  finish(): Located[] {
    return [...this.#open].sort((a, b) => a.order - b.order).map((open) => this.#close(open));
  }

  #find(handles: string[]): OpenThread | undefined {
    return handles.map((handle) => this.#byHandle.get(handle)).find(Boolean);
  }

  #close(open: OpenThread): Located {
    this.#forget(open);
    return { conversation: open.thread.toConversation(open.origin.id), line: open.origin.line };
  }

  #forget(open: OpenThread): void {
    this.#open.delete(open);
    for (const handle of open.handles) {
      if (this.#byHandle.get(handle) === open) this.#byHandle.delete(handle);
    }
  }
}

/**
 * The model's last turn, with the latest call id or else the opening words to tell it from the same
 * turn in another conversation. Either survives when a client drops old turns or rewrites ids.
 */
function handlesOf(history: Entry[]): string[] {
  const earlier = history.slice(0, history.findLastIndex(isModelEntry) + 1);
  const turn = earlier.at(-1);
  if (!turn) return [];
  const asked = earlier.filter(({ kind }) => kind === 'user');
  const words = [...asked.slice(-1), turn].map(keyOf).join('\n');
  const withOpening = `${asked.slice(0, 1).map(keyOf).join()}\n${words}`;
  const callId = earlier.findLast(hasCallId)?.id;
  if (callId === undefined) return [withOpening];
  return [`${callId}\n${withOpening}`, `${callId}\n${words}`, withOpening];
}

/** A client may add turns of its own after the model's, such as a call that loads more tools. */
function recentHandlesOf(history: Entry[]): string[] {
  const turns = history.flatMap((entry, index) => (isModelEntry(entry) ? [index] : []));
  return turns
    .slice(-MAX_ADDED_TURNS)
    .toReversed()
    .flatMap((index) => handlesOf(history.slice(0, index + 1)));
}

/** A request that repeats no history is known by the call that it answers. */
function answered({ entries }: Recording): string[] {
  if (entries.some(isModelEntry)) return [];
  return entries.flatMap((entry) => (entry.kind === 'result' ? [`result ${entry.id}`] : []));
}

/** A first request that failed, or whose reply was not saved, is known by its words alone. */
function resumed(exchange: Exchange): string[] {
  return hasModelTurn(exchange) ? [openingOf(exchange.request)] : [];
}

function openingOf({ id, entries }: Recording): string {
  const end = entries.findIndex(isModelEntry);
  const opening = end < 0 ? entries : entries.slice(0, end);
  return `unanswered ${id} ${opening.map(keyOf).join('\n')}`;
}

function hasModelTurn({ request, reply }: Exchange): boolean {
  return reply.entries.some(isModelEntry) || request.entries.some(isModelEntry);
}

function hasCallId(entry: Entry): entry is CallEntry {
  return entry.kind === 'call' && entry.id !== undefined;
}
