import type { JsonObject } from '../../../json/value.ts';
import { invalidInput } from '../../sdk-error.ts';
import type { Context } from '../context.ts';
import { instantOf } from '../input.ts';
import { postToOutbox } from '../outbox.ts';
import type { RecordOf } from '../records.ts';
import { newId } from '../state.ts';

const DAY_MS = 86_400_000;
/** In days from today's midnight in UTC. */
const RANGES = { today: [0, 1], tomorrow: [1, 2], week: [0, 7], month: [0, 30] } as const;

export function getCalendar({ input, state, now }: Context): JsonObject {
  const range = (input.optional('range') ?? 'week') as keyof typeof RANGES;
  const midnight = Date.parse(now.slice(0, 10));
  const [first, last] = RANGES[range];
  const events = state
    .all('events')
    .flatMap((event) => occurrencesOf(event, midnight + first * DAY_MS, midnight + last * DAY_MS))
    .toSorted((a, b) => instantOf(a.start) - instantOf(b.start))
    .map(({ summary, start, end, location, description }) => ({
      summary,
      start,
      end,
      location,
      description,
    }));
  return { range, count: events.length, events };
}

function occurrencesOf(event: RecordOf<'events'>, from: number, to: number): RecordOf<'events'>[] {
  const [start, end] = [instantOf(event.start), instantOf(event.end)];
  const isOver = (shift: number): boolean => end + shift <= from && start + shift < from;
  if (!event.repeat_days) return start < to && !isOver(0) ? [event] : [];
  const period = event.repeat_days * DAY_MS;
  const occurrences = [];
  const skipped = Math.max(0, Math.floor((from - Math.max(start, end)) / period));
  for (let shift = skipped * period; start + shift < to; shift += period) {
    if (isOver(shift)) continue;
    const moved = (instant: number): string => new Date(instant + shift).toISOString();
    occurrences.push({ ...event, start: moved(start), end: moved(end) });
  }
  return occurrences;
}

export function createEvent(context: Context): JsonObject {
  const { input, state } = context;
  const title = input.text('title');
  const details = {
    start: input.time('start_time'),
    end: input.time('end_time'),
    description: input.optional('description'),
    location: input.optional('location'),
  };
  if (instantOf(details.end) < instantOf(details.start))
    throw invalidInput('end_time is before start_time.', 'end_time');
  state.put('events', { id: newId('event'), summary: title, ...details });
  postToOutbox(context);
  return { created: true, event: { title, ...details }, message: 'The event was created.' };
}
