import type { Contract } from '../contract/contract.ts';
import { resolveType } from '../contract/data-type.ts';
import type { Property, TypeTable } from '../contract/data-type.ts';
import { toolGatesOf } from '../contract/functions.ts';
import type { ModelFunction } from '../contract/functions.ts';
import { propertiesWithin } from '../schema/type-graph.ts';
import type { NoteList } from './notes.ts';
import { placeOf } from './places.ts';

/** Notes the checks that the engine makes before a call, which no schema can state. */
export function noteEngineChecks(
  declared: ModelFunction,
  contract: Contract,
  losses: NoteList,
): void {
  const { operation, types } = declared;
  if (toolGatesOf(contract, declared).length > 0)
    losses.add(
      'A gate on a record is not exported, so nothing holds the call back.',
      placeOf(operation),
    );
  if (hasHostCheck({ type: operation.input }, types)) losses.add(HOST_CHECK, placeOf(operation));

  for (const { property, path } of propertiesWithin(operation.input, types, 'input')) {
    const place = {
      name: `${operation.functionName}.${path}`,
      location: property.location ?? operation.location,
    };
    if (property.secret) losses.add('A secret becomes plain text, which a model would see.', place);
    if (property.validators?.length)
      losses.add('A validator is only described, and checks nothing.', place);
    if (hasHostCheck(property, types)) losses.add(HOST_CHECK, place);
    const type = resolveType(property.type, types);
    if (type.kind === 'any' && type.unresolved)
      losses.add('A type that was not found accepts any value.', place);
  }
}

const HOST_CHECK = 'A check by the host (ValidatedBy or VerifiedBy) is not exported.';

function hasHostCheck(
  { type, hostChecks }: Pick<Property, 'type' | 'hostChecks'>,
  types: TypeTable,
): boolean {
  const resolved = resolveType(type, types);
  return Boolean(hostChecks?.length || (resolved.kind === 'object' && resolved.hostChecks?.length));
}

export function noteConfirmation({ operation }: ModelFunction, losses: NoteList): void {
  if (operation.confirm)
    losses.add(
      'The confirmation card is not exported; ask the user before the call.',
      placeOf(operation),
    );
}

export function noteObjects({ objects }: Contract, losses: NoteList): void {
  for (const object of objects)
    losses.add('An object is not a function, so it is left out.', object);
}
