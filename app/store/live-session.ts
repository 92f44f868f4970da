import type { Contract } from '../contract/contract.ts';
import { memoised } from '../contract/memo.ts';
import type { Conversation, ConversationEvent } from '../conversation/conversation.ts';
import { secretMask } from '../engine/secret-mask.ts';
import { addSecrets, maskEvent, namesByValue } from '../engine/secrets.ts';
import { noSuchSession, writeEvent } from './conversations.ts';
import type { Database } from './database.ts';
import { maskInRelative, relativesOf } from './relatives.ts';
import { rewriteRows } from './rewrite.ts';
import { saveSession } from './save.ts';
import type { NewSession, SessionTarget } from './save.ts';
import { eraseReplacedText } from './search-index.ts';
import { markStale } from './verdicts.ts';

export type NewLiveSession = NewSession & { origin: 'recorded' | 'simulated' };

interface LiveHooks {
  onWrite?: () => void;
  /** Says which values are secret, where the contract may change while the session goes on. */
  contract?: () => Contract;
  /** Shared with a caller that also learns of secrets, so that both give one the same reference. */
  secrets?: Map<string, string>;
}

/** One that is still in use must learn a relative's secrets, or it would write them again. */
const inUse = memoised<Database, Map<number, WeakRef<LiveSession>>>(() => new Map());

/**
 * A session that is stored as it happens. Give it events as they were: it masks their secrets.
 * A write takes the same time however long the session is, since judging is left to `refresh.ts`.
 */
export class LiveSession {
  readonly id: number;
  readonly #store: Database;
  readonly #hooks: Required<Omit<LiveHooks, 'secrets'>>;
  readonly #secrets: Map<string, string>;
  #mask: (text: string) => string;
  /** How many of the secrets its relatives have been rid of. */
  #sharedSecrets: number;

  /** Given an id, it goes on with that stored session. */
  constructor(
    store: Database,
    target: SessionTarget,
    session: NewLiveSession | number,
    hooks?: LiveHooks,
  ) {
    const isNew = typeof session !== 'number';
    this.id = isNew ? saveSession(store, target, session).id : session;
    this.#store = store;
    this.#hooks = { onWrite() {}, contract: () => target.contract, ...hooks };
    this.#secrets = hooks?.secrets ?? new Map<string, string>();
    if (isNew) addSecrets(target.contract, session.conversation.events, this.#secrets);
    this.#mask = secretMask(this.#secrets);
    this.#sharedSecrets = this.#secrets.size;
    inUse(store).set(this.id, new WeakRef(this));
    this.#hooks.onWrite();
  }

  isDeleted(): boolean {
    const query = 'SELECT id FROM sessions WHERE id = ? AND deleted_at IS NULL';
    return this.#store.read(() => this.#store.value<number>(query, this.id)) === undefined;
  }

  /** Returns the event's index. */
  append(event: ConversationEvent): number {
    const index = this.#length();
    this.#put(index, event);
    return index;
  }

  /** Replaces an event, say a call with the same call and its result. */
  amend(index: number, event: ConversationEvent): void {
    if (index < 0 || index >= this.#length()) throw new RangeError(`There is no event ${index}.`);
    this.#put(index, event);
  }

  /** For events put among earlier ones, or a new context. Takes time in the session's length. */
  replace(conversation: Conversation): void {
    addSecrets(this.#hooks.contract(), conversation.events, this.#secrets);
    this.#rewrite(() => conversation);
  }

  #put(index: number, event: ConversationEvent): void {
    const known = this.#secrets.size;
    addSecrets(this.#hooks.contract(), [event], this.#secrets);
    if (this.#secrets.size > known) {
      // The user may have typed it before this call showed that it is a secret.
      this.#rewrite((stored) => ({ ...stored, events: stored.events.toSpliced(index, 1, event) }));
      return;
    }
    this.#store.write(() => {
      writeEvent(this.#store, this.id, index, maskEvent(event, this.#mask));
      markStale(this.#store, this.id);
    });
    this.#hooks.onWrite();
  }

  #rewrite(change: (stored: Conversation) => Conversation): void {
    this.#mask = secretMask(this.#secrets);
    const replaced = this.#store.write(() => [
      rewriteRows(this.#store, this.id, change, this.#secrets),
      ...this.#maskRelatives(),
    ]);
    this.#sharedSecrets = this.#secrets.size;
    if (replaced.includes(true) && this.#secrets.size > 0) eraseReplacedText(this.#store);
    this.#hooks.onWrite();
  }

  /** For each relative, whether it held one of the new secrets. */
  #maskRelatives(): boolean[] {
    const values = namesByValue(new Map([...this.#secrets].slice(this.#sharedSecrets)));
    if (values.size === 0) return [];
    return relativesOf(this.#store, this.id).map((id) => {
      const live = inUse(this.#store).get(id)?.deref();
      const held = maskInRelative(this.#store, id, values, live ? live.#secrets : new Map());
      if (live) live.#mask = secretMask(live.#secrets);
      return held;
    });
  }

  #length(): number {
    const length = this.#store.read(() =>
      this.#store.value<number>(
        'SELECT (SELECT coalesce(max(event) + 1, 0) FROM events WHERE session = id) FROM sessions WHERE id = ?',
        this.id,
      ),
    );
    if (length === undefined) throw noSuchSession(this.id);
    return length;
  }
}
