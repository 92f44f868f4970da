import { expect, test } from 'vitest';
import { startingPoint } from '../../../renderer/sessions/starting-point.ts';

const conversation: any = {
  events: [
    { kind: 'call', result: { text: '{"sku":"MUG-12"}' } },
    { kind: 'user', text: 'İt costs (about) $9' },
    { kind: 'call' },
    { kind: 'assistant', text: 'Done.' },
  ],
};
const trace: any = {
  calls: [
    { event: 0, findings: [{ severity: 'warning' }] },
    { event: 2, findings: [{ severity: 'error' }] },
  ],
};

test.each([
  ['the first fault', {}, { event: 2 }],
  ['the first fault, when the event is gone', { event: 9 }, { event: 2 }],
  ['the call that is named', { event: 0 }, { event: 0 }],
  [
    'a word of a search in a result',
    { event: 0, query: 'blue mug-12' },
    { event: 0, highlight: { event: 0, start: 8, end: 14 } },
  ],
  [
    'a search with punctuation, and the call after it',
    { event: 1, query: '(About) $9' },
    { event: 2, highlight: { event: 1, start: 9, end: 19 } },
  ],
  [
    'a closing message, and the last call',
    { event: 3 },
    { event: 2, highlight: { event: 3, start: 0, end: 0 } },
  ],
])('opens on %s', (_name, target, expected) => {
  expect(startingPoint({ id: 1, ...target }, conversation, trace)).toEqual(expected);
});
