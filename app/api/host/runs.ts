import type { CallEvent } from '../../conversation/conversation.ts';
import { secretMask } from '../../engine/secret-mask.ts';
import { maskEvent } from '../../engine/secrets.ts';
import { differencesBetween } from '../../host/difference.ts';
import { callLive } from '../../host/live-call.ts';
import type { LiveCallOptions, LiveCard } from '../../host/live-call.ts';
import type { ReplayedCall } from '../../host/live-replay.ts';
import { messageOf, UserError } from '../../user-error.ts';
import type { Service, Services } from '../services.ts';

export type RunState =
  | { stage: 'sending' | 'awaiting_reply' }
  | { stage: 'card'; card: LiveCard }
  | { stage: 'done'; outcome: ReplayedCall }
  | { stage: 'failed'; message: string };

/** A live call that a screen started. */
export type HostRun = RunState & {
  /** The screen's own name for the place that shows it. A place has one run at a time. */
  slot: string;
  function: string;
  /** Milliseconds since 1970. */
  startedAt: number;
};

interface Entry {
  run: HostRun;
  cancelling: AbortController;
  answerCard?: (isYes: boolean) => void;
}

type StartOptions = Omit<LiveCallOptions, 'confirm' | 'signal' | 'onAcknowledged'>;

const MAX_FINISHED_RUNS = 20;

const isPending = ({ stage }: HostRun): boolean => stage !== 'done' && stage !== 'failed';

/** Live calls go on while the user looks elsewhere, and the latest outcomes stay in memory. */
export class HostRuns {
  readonly #services: Services;
  readonly #entries = new Map<string, Entry>();

  constructor(services: Services) {
    this.#services = services;
  }

  find(slot: string): HostRun | undefined {
    return this.#entries.get(slot)?.run;
  }

  pending(): HostRun[] {
    return [...this.#entries.values()].map(({ run }) => run).filter(isPending);
  }

  start(slot: string, options: StartOptions): void {
    const earlier = this.find(slot);
    if (earlier && isPending(earlier)) throw new UserError('This call is already under way.');
    const recorded = options.conversation.events[options.event] as CallEvent;
    const run = { slot, function: recorded.function, startedAt: Date.now() };
    const entry: Entry = { run: { ...run, stage: 'sending' }, cancelling: new AbortController() };
    this.#entries.delete(slot);
    this.#entries.set(slot, entry);
    this.#forgetOldRuns();

    const enter = (state: RunState): void => {
      entry.run = { ...run, ...state };
      this.#services.emit('host.runChanged', { slot });
    };
    enter({ stage: 'sending' });
    void callLive({
      ...options,
      signal: entry.cancelling.signal,
      onAcknowledged: () => enter({ stage: 'awaiting_reply' }),
      async confirm(card) {
        enter({ stage: 'card', card });
        const isYes = await new Promise<boolean>((resolve) => (entry.answerCard = resolve));
        enter({ stage: 'sending' });
        return isYes;
      },
    }).then(
      (live) => {
        const { result } = maskEvent(recorded, secretMask(options.secrets)) as CallEvent;
        const answered = live.failure && !live.exchange ? undefined : live.call.result;
        const differences = differencesBetween(result, answered);
        enter({ stage: 'done', outcome: { ...live, differences } });
      },
      (error: unknown) => enter({ stage: 'failed', message: messageOf(error) }),
    );
  }

  answerCard(slot: string, isYes: boolean): void {
    this.#entries.get(slot)?.answerCard?.(isYes);
  }

  cancel(slot: string): void {
    this.#entries.get(slot)?.cancelling.abort();
    this.answerCard(slot, false);
  }

  #forgetOldRuns(): void {
    const finished = [...this.#entries.values()].filter(({ run }) => !isPending(run));
    for (const { run } of finished.slice(0, -MAX_FINISHED_RUNS)) this.#entries.delete(run.slot);
  }
}

export const hostRunsService: Service<HostRuns> = {
  create: (services) => new HostRuns(services),
  close: (runs) => runs.pending().forEach(({ slot }) => runs.cancel(slot)),
};
