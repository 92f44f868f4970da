import { DEFAULT_POLICIES } from '../../contract/contract.ts';
import type { GroundingPolicy } from '../../contract/contract.ts';
import type { ResolvedType } from '../../contract/data-type.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import { isGroundedText, policyFor } from '../../contract/grounding.ts';
import type { Difference } from './change.ts';

/** An enum or a date that becomes plain text takes more values, yet refuses each one that nobody said. */
export function compareGrounding(
  before: ResolvedType,
  after: ResolvedType,
  policy: GroundingPolicy | undefined,
): Difference[] {
  const wasExempt = before.kind === 'enum' || (before.kind === 'string' && !isGroundedText(before));
  if (policy !== 'strict' || !wasExempt || after.kind !== 'string' || after.format) return [];
  return [{ shift: 'narrower', message: 'Now passes only as the user or a tool wrote it.' }];
}

export function policyAt({ operation, toolClass }: ModelFunction, path: string): GroundingPolicy {
  return policyFor(operation, path, DEFAULT_POLICIES[toolClass.source]);
}
