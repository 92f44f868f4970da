import type { Contract, RecordObject } from '../../../contract/contract.ts';
import {
  type DataType,
  type Gate,
  type Property,
  resolveType,
  type TypeTable,
} from '../../../contract/data-type.ts';
import type { SourceLocation } from '../../../contract/location.ts';
import { memoised } from '../../../contract/memo.ts';
import {
  type Comparison,
  comparisonsOf,
  parsePredicate,
  PredicateError,
} from '../../../engine/gates/predicate.ts';
import type { JavaModel } from '../../model.ts';
import { partOf } from '../../syntax/ranges.ts';
import { propertiesIn } from './properties.ts';

export function readPredicate(requires: string): Comparison[] | PredicateError {
  try {
    return comparisonsOf(parsePredicate(requires));
  } catch (error) {
    if (error instanceof PredicateError) return error;
    throw error;
  }
}

/** Some characters of a predicate, when its source is one literal with no escapes. */
export function placeInPredicate(
  literal: SourceLocation,
  requires: string,
  offset: number,
  length: number,
): SourceLocation | undefined {
  const width = literal.endColumn - literal.column;
  const isPlain = literal.line === literal.endLine && width === requires.length + 2;
  return isPlain ? partOf(literal, offset + 1, length) : undefined;
}

/** One mention of a field in a gate, with the object whose record the gate reads. */
export interface GateField {
  object: RecordObject;
  requires: string;
  /** Of the whole predicate. */
  location: SourceLocation;
  comparison: Comparison;
  path: string;
  offset: number;
}

export function gateFieldsOf({ contract }: JavaModel): GateField[] {
  return gateFieldsIn(contract);
}

const gateFieldsIn = memoised(({ objects, types }: Contract): GateField[] => {
  // A field whose type is another object refers to that object's record, which has its own gates.
  const parts = { ...types };
  for (const { type } of objects) if (type.kind === 'ref') delete parts[type.id];
  return objects.flatMap((object) => {
    const properties = propertiesIn([resolveType(object.type, types)], parts);
    const gates = [...object.toolGates, ...properties.flatMap((each) => each.gates ?? [])];
    return gates.flatMap((gate) => fieldsOf(gate, object));
  });
});

function fieldsOf({ requires, location }: Gate, object: RecordObject): GateField[] {
  const comparisons = readPredicate(requires);
  if (!location || comparisons instanceof PredicateError) return [];
  return comparisons.flatMap((comparison) =>
    [comparison.left, ...comparison.right].flatMap((operand) =>
      operand.kind === 'path' ? [{ ...operand, object, requires, location, comparison }] : [],
    ),
  );
}

export interface PathLookup {
  /** The properties along the path, as far as it was followed. */
  properties: Property[];
  /** The first key that names nothing, with the names that there are in its place. */
  unknown?: { key: string; offset: number; names: string[] };
}

export function followPath(root: DataType, path: string, types: TypeTable): PathLookup {
  const properties: Property[] = [];
  let offset = 0;
  for (const key of path.split('.')) {
    const type = resolveType(properties.at(-1)?.type ?? root, types);
    const options =
      type.kind === 'union' ? type.options.map((each) => resolveType(each, types)) : [type];
    const candidates = options.flatMap((each) => (each.kind === 'object' ? each.properties : []));
    const property = candidates.find(({ name, fieldName }) => key === name || key === fieldName);
    if (!property) {
      const isOpen = options.some((each) =>
        each.kind === 'object' ? each.additional : each.kind === 'any' || each.kind === 'map',
      );
      const names = candidates.map(({ name }) => name);
      return isOpen ? { properties } : { properties, unknown: { key, offset, names } };
    }
    properties.push(property);
    offset += key.length + 1;
  }
  return { properties };
}
