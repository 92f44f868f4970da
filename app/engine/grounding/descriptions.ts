import type { Contract } from '../../contract/contract.ts';
import { FoldedText } from './fold.ts';

const foldedByContract = new WeakMap<Contract, FoldedText>();

/** All the prose and examples that a contract shows the model. */
export function descriptionsOf(contract: Contract): FoldedText {
  let folded = foldedByContract.get(contract);
  if (!folded)
    foldedByContract.set(contract, (folded = new FoldedText(proseIn(contract).join('\n'), true)));
  return folded;
}

// `input` is text only as a tool's original schema, which has its examples and defaults.
const PROSE_KEYS = new Set(['flow', 'description', 'input']);

function proseIn(part: object): string[] {
  return Object.entries(part).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value === 'string') return PROSE_KEYS.has(key) ? [value] : [];
    return typeof value === 'object' && value !== null ? proseIn(value) : [];
  });
}
