import type { Contract } from '../../contract/contract.ts';
import { memoised } from '../../contract/memo.ts';
import { FoldedText } from './fold.ts';
import { findNeedle } from './match.ts';
import type { Needle } from './match.ts';
import { TokenIndex } from './token-index.ts';

/** Whether the prose and examples that a contract shows the model hold a value. */
export function isInDescriptions(contract: Contract, needle: Needle): boolean {
  return descriptionsOf(contract)
    .candidatesFor(needle)
    .some(({ folded }) => findNeedle(folded, needle));
}

const descriptionsOf = memoised(
  (contract: Contract) =>
    new TokenIndex(
      Array.from(new Set(proseIn(contract)), (text) => ({ folded: new FoldedText(text, true) })),
    ),
);

// `input` is text only as a tool's original schema, which has its examples and defaults.
const PROSE_KEYS = new Set(['flow', 'description', 'input']);

function proseIn(part: object): string[] {
  return Object.entries(part).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value === 'string') return PROSE_KEYS.has(key) ? [value] : [];
    return typeof value === 'object' && value !== null ? proseIn(value) : [];
  });
}
