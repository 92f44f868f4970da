import { DEFAULT_POLICIES } from '../../contract/contract.ts';
import type { GroundingPolicy } from '../../contract/contract.ts';
import { resolveType } from '../../contract/data-type.ts';
import type { DataType, Property, ResolvedType, TypeTable } from '../../contract/data-type.ts';
import type { ModelFunction } from '../../contract/functions.ts';
import type { SourceLocation } from '../../contract/location.ts';
import { policyFor } from '../../contract/grounding.ts';
import { isIdName, mustBeGrounded } from '../../engine/grounding/rules.ts';
import { childPointer } from '../../json/pointer.ts';
import { placesOf } from '../../project/type-walk.ts';
import type { Place } from '../../project/type-walk.ts';

/** One property of a preview, at any depth. */
export interface FieldRow {
  pointer: string;
  type: string;
  isRequired: boolean;
  /** The annotations that guard it, in short. */
  guards: string[];
  location?: SourceLocation;
  /** For an argument that needs evidence: what a value without any gives. */
  ungrounded?: 'error' | 'error_if_id' | 'warning';
}

export function fieldRows(type: DataType, types: TypeTable): FieldRow[] {
  return rowsOf(placesOf(type, types), () => undefined);
}

export function argumentRows({ toolClass, operation, types }: ModelFunction): FieldRow[] {
  const places = placesOf(operation.input, types).filter(({ properties }) =>
    properties.every(({ onlyIn }) => onlyIn !== 'reply'),
  );
  return rowsOf(places, (place) =>
    outcomeOf(
      place,
      policyFor(operation, pointerOf(place), DEFAULT_POLICIES[toolClass.source]),
      types,
    ),
  );
}

function rowsOf(
  places: Place[],
  ungroundedAt: (place: Place) => FieldRow['ungrounded'],
): FieldRow[] {
  const rows = new Map<string, FieldRow>();
  for (const place of places) {
    const pointer = pointerOf(place);
    const ungrounded = ungroundedAt(place);
    const nearest = place.properties.at(-1);
    const property = nearest?.type === place.declared ? nearest : undefined;
    // An element adds nothing to its list's row, unless it needs evidence.
    if (rows.has(pointer) || (!property && !ungrounded)) continue;
    rows.set(pointer, {
      pointer,
      type: place.declared.label,
      isRequired: property?.required ?? false,
      guards: property ? guardsOf(property) : [],
      location: property?.location,
      ungrounded,
    });
  }
  return [...rows.values()];
}

export function pointerOf({ keys }: Place): string {
  return keys.reduce(childPointer, '');
}

function outcomeOf(
  { properties, type }: Place,
  policy: GroundingPolicy,
  types: TypeTable,
): FieldRow['ungrounded'] {
  if (properties.some(({ secret, systemOnly }) => secret ?? systemOnly)) return undefined;
  const name = properties.at(-1)?.name ?? '';
  if (!needsEvidence(name, type, types)) return undefined;
  if (policy === 'report') return 'warning';
  return policy === 'strict' || isIdName(name) ? 'error' : 'error_if_id';
}

/** For a map this is about its keys; its values have a row of their own. */
function needsEvidence(name: string, type: ResolvedType, types: TypeTable): boolean {
  if (type.kind === 'map') return mustBeGrounded('id', resolveType(type.key, types));
  const options = type.kind === 'union' ? type.options : [type];
  return (
    type.kind === 'any' ||
    options.some((option) => mustBeGrounded(name, resolveType(option, types)))
  );
}

function guardsOf(property: Property): string[] {
  const {
    identity,
    secret,
    systemOnly,
    consent,
    validators = [],
    hostChecks = [],
    gates = [],
  } = property;
  return [
    identity && 'identity',
    secret && 'secret',
    consent ? 'set by a consent card' : systemOnly && 'system only',
    ...validators.map(({ kind }) => kind),
    ...hostChecks.map(({ className, method }) => `${className}.${method}`),
    ...gates.map(({ requires }) => `if ${requires}`),
  ].filter((guard) => typeof guard === 'string');
}
