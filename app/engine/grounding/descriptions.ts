import type { Contract } from '../../contract/contract.ts';
import { memoised } from '../../contract/memo.ts';
import { FoldedText } from './fold.ts';

/** All the prose and examples that a contract shows the model. */
export const descriptionsOf: (contract: Contract) => FoldedText = memoised(
  (contract) => new FoldedText(proseIn(contract).join('\n'), true),
);

// `input` is text only as a tool's original schema, which has its examples and defaults.
const PROSE_KEYS = new Set(['flow', 'description', 'input']);

function proseIn(part: object): string[] {
  return Object.entries(part).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value === 'string') return PROSE_KEYS.has(key) ? [value] : [];
    return typeof value === 'object' && value !== null ? proseIn(value) : [];
  });
}
