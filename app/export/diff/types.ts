import type { GroundingPolicy } from '../../contract/contract.ts';
import { resolveType } from '../../contract/data-type.ts';
import type {
  DataType,
  ListType,
  MapType,
  ObjectType,
  Property,
  ResolvedType,
  TypeTable,
} from '../../contract/data-type.ts';
import type { SourceLocation } from '../../contract/location.ts';
import { childPointer } from '../../json/pointer.ts';
import { propertiesOn } from '../../schema/type-graph.ts';
import type { Side } from '../../schema/type-graph.ts';
import { impactOfShift } from './change.ts';
import type { Change, Difference } from './change.ts';
import { compareConstraints, statedConstraintsOf } from './constraints.ts';
import { compareGrounding } from './grounding.ts';
import { compareChecks, compareConsents, compareGuards, hostCheckNames } from './guards.ts';
import { pairOptions } from './options.ts';
import { compareKinds } from './scalars.ts';

export interface Typed {
  type: DataType;
  types: TypeTable;
}

interface Scope {
  subject: string;
  side: Side;
  /** Java says whether a property may be null through `required`; only JSON Schema tells the two apart. */
  comparesNull: boolean;
  /** The grounding policy at a path of the new input. */
  policyAt?(path: string): GroundingPolicy;
  location?: SourceLocation;
}

interface Spot {
  path: string;
  location?: SourceLocation;
}

/** A type that is used twice, or inside itself, is compared at its first place only. */
export function compareTypes(before: Typed, after: Typed, scope: Scope): Change[] {
  const comparison = new TypeComparison(before.types, after.types, scope);
  comparison.compare(before.type, after.type, { path: '', location: scope.location });
  return comparison.changes;
}

class TypeComparison {
  readonly changes: Change[] = [];
  readonly #oldTypes: TypeTable;
  readonly #newTypes: TypeTable;
  readonly #scope: Scope;
  /** By the old type's parts, the new ones that they were compared with. */
  readonly #compared = new Map<object, Set<object>>();

  constructor(oldTypes: TypeTable, newTypes: TypeTable, scope: Scope) {
    this.#oldTypes = oldTypes;
    this.#newTypes = newTypes;
    this.#scope = scope;
  }

  compare(
    oldType: DataType,
    newType: DataType,
    spot: Spot,
    comparesNull = this.#scope.comparesNull,
  ): void {
    const before = resolveType(oldType, this.#oldTypes);
    const after = resolveType(newType, this.#newTypes);
    if (
      comparesNull &&
      Boolean(before.nullable) !== Boolean(after.nullable) &&
      before.kind !== 'any' &&
      after.kind !== 'any'
    ) {
      this.#add(spot, [
        after.nullable
          ? { shift: 'wider', message: 'May now be null.' }
          : { shift: 'narrower', message: 'May no longer be null.' },
      ]);
    }
    const isUnion = before.kind === 'union' || after.kind === 'union';
    // Against a union, a plain type is an option, and its constraints are compared as that option's.
    const own = (type: ResolvedType): ResolvedType['constraints'] =>
      isUnion && type.kind !== 'union' ? [] : statedConstraintsOf(type);
    this.#add(spot, compareConstraints(own(before), own(after)));
    this.#add(spot, compareGrounding(before, after, this.#scope.policyAt?.(spot.path)));
    if (!this.#isFirstVisit(oldType, newType)) return;

    if (isUnion && before.kind !== 'any' && after.kind !== 'any')
      this.#compareOptions(before, after, spot);
    else if (before.kind === 'object' && after.kind === 'object')
      this.#compareObjects(before, after, spot);
    else if (before.kind === 'list' && after.kind === 'list')
      this.#compareLists(before, after, spot);
    else if (before.kind === 'map' && after.kind === 'map') this.#compareMaps(before, after, spot);
    else this.#add(spot, compareKinds(before, after, this.#scope.side));
  }

  #compareMaps(before: MapType, after: MapType, spot: Spot): void {
    const old = resolveType(before.key, this.#oldTypes);
    const next = resolveType(after.key, this.#newTypes);
    const entry = inside(spot, '*');
    const differences = [
      ...compareGrounding(old, next, this.#scope.policyAt?.(entry.path)),
      ...compareKinds(old, next, this.#scope.side),
    ];
    this.#add(spot, differences.map(ofKeys));
    this.compare(before.value, after.value, entry);
  }

  #isFirstVisit(oldType: DataType, newType: DataType): boolean {
    const before = oldType.kind === 'ref' ? (this.#oldTypes[oldType.id] ?? oldType) : oldType;
    const after = newType.kind === 'ref' ? (this.#newTypes[newType.id] ?? newType) : newType;
    const partners = this.#compared.getOrInsert(before, new Set());
    if (partners.has(after)) return false;
    partners.add(after);
    return true;
  }

  #compareOptions(before: ResolvedType, after: ResolvedType, spot: Spot): void {
    for (const { name, old, next } of pairOptions(
      { type: before, types: this.#oldTypes },
      { type: after, types: this.#newTypes },
    )) {
      if (old && next) this.compare(old, next, spot, false);
      else
        this.#add(spot, [
          old
            ? { shift: 'narrower', message: `May no longer be ${name}.` }
            : { shift: 'wider', message: `May now be ${name}.` },
        ]);
    }
  }

  #compareLists(before: ListType, after: ListType, spot: Spot): void {
    const length = Math.max(before.leadingItems?.length ?? 0, after.leadingItems?.length ?? 0);
    for (let index = 0; index < length; index++) {
      this.compare(
        before.leadingItems?.[index] ?? before.item,
        after.leadingItems?.[index] ?? after.item,
        inside(spot, index),
      );
    }
    this.compare(before.item, after.item, inside(spot, '*'));
    if (Boolean(before.isSet) !== Boolean(after.isSet)) {
      this.#add(spot, [
        after.isSet
          ? { shift: 'narrower', message: 'Now a set, which drops repeats.' }
          : { shift: 'wider', message: 'No longer a set, so it may hold repeats.' },
      ]);
    }
  }

  #compareObjects(before: ObjectType, after: ObjectType, spot: Spot): void {
    const { side } = this.#scope;
    const unmatched = new Set(propertiesOn(side, after));
    for (const old of propertiesOn(side, before)) {
      const candidates = [...unmatched];
      const next =
        candidates.find(({ name }) => name === old.name) ??
        candidates.find(({ aliases }) => side === 'input' && aliases?.includes(old.name));
      if (next) {
        unmatched.delete(next);
        this.#compareProperties(old, next, inside(spot, next.name, next.location));
      } else {
        const hidden = after.properties.find(({ name }) => name === old.name);
        // A new consent is reported by itself.
        if (hidden?.consent && side === 'input') continue;
        const message =
          hidden?.systemOnly && side === 'input'
            ? 'Now SystemOnly, so the model may not set it.'
            : 'The property was removed.';
        this.#add(
          inside(spot, old.name, hidden?.location ?? after.location),
          [{ shift: 'different', message }],
          'removed',
        );
      }
    }
    for (const { name, required, location } of unmatched) {
      const message = `${required ? 'A required' : 'An optional'} property was added.`;
      this.#add(
        inside(spot, name, location),
        [{ shift: required ? 'narrower' : 'same', message }],
        'added',
      );
    }
    if (side === 'input') this.#compareRest(before, after, spot);
  }

  #compareRest(before: ObjectType, after: ObjectType, spot: Spot): void {
    for (const { name, location, ...difference } of compareConsents(before, after))
      this.#add(inside(spot, name, location ?? after.location), [difference]);
    this.#add(
      spot,
      compareChecks(hostCheckNames(before.hostChecks), hostCheckNames(after.hostChecks)),
    );
    if (before.additional && after.additional)
      this.compare(before.additional, after.additional, inside(spot, '*'));
    else if (before.additional)
      this.#add(spot, [{ shift: 'narrower', message: 'Undeclared properties are now refused.' }]);
    else if (after.additional)
      this.#add(spot, [{ shift: 'wider', message: 'Undeclared properties are now allowed.' }]);
  }

  #compareProperties(before: Property, after: Property, spot: Spot): void {
    const { side, comparesNull } = this.#scope;
    if (before.name !== after.name) {
      this.#add(spot, [
        {
          shift: 'same',
          message: `Renamed from ${JSON.stringify(before.name)}, which is still accepted.`,
        },
      ]);
    }
    if (before.required !== after.required) {
      this.#add(spot, [
        after.required
          ? { shift: 'narrower', message: 'Now required.' }
          : { shift: 'wider', message: 'No longer required.' },
      ]);
    }
    if ((before.description ?? '') !== (after.description ?? ''))
      this.#add(spot, [{ shift: 'same', message: 'The description changed.' }]);
    if (side === 'input') this.#add(spot, compareGuards(before, after));
    // Null on an optional input counts as absent, whatever its type.
    this.compare(
      before.type,
      after.type,
      spot,
      comparesNull && (side === 'reply' || (before.required && after.required)),
    );
  }

  #add(
    { path, location }: Spot,
    differences: Difference[],
    kind: Change['kind'] = 'changed',
  ): void {
    const { subject, side } = this.#scope;
    for (const { shift, message } of differences) {
      this.changes.push({
        impact: impactOfShift(shift, side),
        kind,
        subject,
        side,
        path,
        message,
        location,
      });
    }
  }
}

function inside(spot: Spot, key: string | number, location = spot.location): Spot {
  return { path: childPointer(spot.path, key), location };
}

function ofKeys({ shift, message }: Difference): Difference {
  return { shift, message: `Keys: ${message}` };
}
