import type { Operation } from '../contract/contract.ts';
import { stringifyJson } from '../json/value.ts';
import type { JsonObject } from '../json/value.ts';
import { membersOf } from './subschemas.ts';

/** What a provider's tool may hold beside its name, description and schemas. */
export const PROVIDER_MEMBERS = {
  anthropic: ['cache_control', 'input_examples', 'defer_loading', 'allowed_callers'],
  mcp: ['title', 'annotations', 'icons', 'execution', '_meta'],
};

const CARRIED = new Set(Object.values(PROVIDER_MEMBERS).flat());

/** Of any other member only the name is kept, since agent platforms put a tool's address and keys there. */
export function otherMembersOf(others: JsonObject): Operation['otherMembers'] {
  const members = membersOf(others)
    .filter(([, value]) => value !== null && value !== false)
    .map(([name, value]) => (CARRIED.has(name) ? { name, text: stringifyJson(value) } : { name }));
  return members.length > 0 ? members : undefined;
}
