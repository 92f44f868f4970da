import type { GroundingPolicy, Operation } from './contract.ts';
import type { StringFormat, StringType } from './data-type.ts';

/** The policy of the most specific setting that covers the path, else the call's own. */
export function policyFor(
  operation: Operation,
  path: string,
  callPolicy: GroundingPolicy,
): GroundingPolicy {
  if (!operation.propertyPolicies) return callPolicy;
  const keys = path.split('/');
  let best = { policy: callPolicy, specificity: 0 };
  for (const [pointer, policy] of Object.entries(operation.propertyPolicies)) {
    const pattern = pointer.split('/');
    const covers = pattern.every(
      (key, index) => key === keys[index] || (key === '*' && index < keys.length),
    );
    const specificity = pattern.length + (pattern.includes('*') ? 0 : 0.5);
    if (covers && specificity > best.specificity) best = { policy, specificity };
  }
  return best.policy;
}

const GROUNDED_FORMATS: ReadonlySet<StringFormat> = new Set([
  'uuid',
  'zone-id',
  'zone-offset',
  'currency',
  'uri',
  'url',
  'char',
  'base64',
]);

/** A model writes a date or a duration in its own form, so only other text is looked for. */
export function isGroundedText({ format }: StringType): boolean {
  return !format || GROUNDED_FORMATS.has(format);
}
