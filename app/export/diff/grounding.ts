import { DEFAULT_POLICIES } from '../../contract/contract.ts';
import type { GroundingPolicy } from '../../contract/contract.ts';
import type { ResolvedType, StringFormat } from '../../contract/data-type.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import type { Difference } from './change.ts';

const GROUNDED_FORMATS: (StringFormat | undefined)[] = [undefined, 'uuid', 'char', 'base64'];

/** An enum or a date that becomes plain text takes more values, yet refuses each one that nobody said. */
export function compareGrounding(
  before: ResolvedType,
  after: ResolvedType,
  policy: GroundingPolicy | undefined,
): Difference[] {
  const wasExempt =
    before.kind === 'enum' ||
    (before.kind === 'string' && !GROUNDED_FORMATS.includes(before.format));
  if (policy !== 'strict' || !wasExempt || after.kind !== 'string' || after.format) return [];
  return [{ shift: 'narrower', message: 'Now passes only as the user or a tool wrote it.' }];
}

/** The policy of the nearest pointer that covers every value at a path of the diff. */
export function policyAt({ operation, toolClass }: ModelFunction, path: string): GroundingPolicy {
  const keys = path.split('/');
  const covering = Object.entries(operation.propertyPolicies ?? {})
    .map(([pointer, policy]) => ({ pattern: pointer.split('/'), policy }))
    .filter(
      ({ pattern }) =>
        pattern.length <= keys.length &&
        pattern.every((key, index) => key === '*' || key === keys[index]),
    )
    .toSorted(
      (a, b) =>
        b.pattern.length - a.pattern.length ||
        Number(a.pattern.includes('*')) - Number(b.pattern.includes('*')),
    );
  return covering[0]?.policy ?? DEFAULT_POLICIES[toolClass.source];
}
