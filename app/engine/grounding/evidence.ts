import type { Contract } from '../../contract/contract.ts';
import type { Conversation, ReplyStatus } from '../../conversation/conversation.ts';
import type { Evidence, Hint, Span } from '../trace.ts';
import { isInDescriptions } from './descriptions.ts';
import type { Needle } from './match.ts';
import { findNearMatch } from './near-match.ts';
import { PassageSearch } from './passage-search.ts';
import { Passage } from './passage.ts';
import type { Voice } from './passage.ts';

export interface Miss {
  hint: Hint;
  suggestion?: string;
  seenAt?: Span;
}

/** What the engine learnt about a call before grounding, by the call's event index. */
export type ResultFacts = ReadonlyMap<number, { passed: string; reply: { status: ReplyStatus } }>;

const HINT_BY_VOICE: Partial<Record<Voice, Hint>> = {
  assistant: 'assistant_only',
  instructions: 'instructions_only',
  result: 'echo_only',
  bad_reply: 'unexpected_shape_only',
};
const BEFORE_ALL = -1;
/** A near match is looked for in this many of the latest passages. */
const NEAR_MATCH_REACH = 50;

/** Everything that was said in one conversation, searchable as of any call. */
export class ConversationEvidence {
  readonly #contracts: Contract[];
  /** What the user, the page and the tools said. */
  readonly #heard: PassageSearch;
  /** What the assistant and its instructions said, which only a miss needs. */
  readonly #told: PassageSearch;

  constructor({ context, events }: Conversation, contracts: Contract[], results: ResultFacts) {
    const heard: Passage[] = [];
    const told: Passage[] = [];
    for (const field of ['intent', 'pageSummary'] as const) {
      const text = context[field];
      if (text)
        heard.push(new Passage({ voice: 'context', text, arrival: BEFORE_ALL, anchor: { field } }));
    }
    events.forEach((event, index) => {
      const anchor = { event: index };
      if (event.kind === 'call' && event.result) {
        const { text, delay = 0 } = event.result;
        const { passed, reply } = results.get(index) ?? {};
        const voice = reply?.status === 'unexpected_shape' ? 'bad_reply' : 'result';
        heard.push(new Passage({ voice, text, arrival: index + delay, anchor, passed }));
      } else if ('text' in event) {
        const voice = event.kind === 'system' ? 'instructions' : event.kind;
        (voice === 'user' ? heard : told).push(
          new Passage({ voice, text: event.text, arrival: index, anchor }),
        );
      }
    });
    this.#contracts = contracts;
    this.#heard = new PassageSearch(heard);
    this.#told = new PassageSearch(told);
  }

  /** The earliest evidence for a value, as of the call with the given event index. */
  find(needle: Needle, call: number): Evidence | undefined {
    const { vouching } = this.#heard.find(needle, call);
    return vouching && { from: vouching.passage.voice as Evidence['from'], ...vouching.span };
  }

  /** Where a value with no evidence came from. Of several places, the earliest is the root cause. */
  explain(needle: Needle, call: number): Miss {
    if (this.#contracts.some((contract) => isInDescriptions(contract, needle))) {
      return { hint: 'instructions_only' };
    }
    const [first] = [this.#heard, this.#told]
      .flatMap((search) => search.find(needle, call).other ?? [])
      .toSorted((a, b) => a.passage.arrival - b.passage.arrival);
    const hint = first && HINT_BY_VOICE[first.passage.voice];
    if (hint) return { hint, seenAt: first.span };

    const later = this.#heard.find(needle, Infinity).vouching;
    if (later) return { hint: 'later', seenAt: later.span };
    const near = findNearMatch(needle, this.#heard.latest(NEAR_MATCH_REACH, call));
    return near
      ? { hint: 'near_match', suggestion: near.suggestion, seenAt: near.span }
      : { hint: 'nowhere' };
  }
}
