import { resolveType } from '../contract/data-type.ts';
import type { DataType, Property, ResolvedType, TypeTable } from '../contract/data-type.ts';

/** A place within a value. `*` stands for any index of a list or key of a map. */
export interface Place {
  keys: string[];
  /** The properties on the way here, the nearest last. */
  properties: Property[];
  declared: DataType;
  type: ResolvedType;
}

interface Part {
  /** Absent for an option of a union, which stands in the union's own place. */
  key?: string;
  property?: Property;
  type: DataType;
}

/** Types that repeat at each level would otherwise give millions. */
const MAX_PLACES = 1000;

/** Every place below the root, in declaration order. A recursive type is entered once. */
export function placesOf(root: DataType, types: TypeTable): Place[] {
  const places: Place[] = [];
  function enter(outer: Place, entered: string[]): void {
    const id = outer.declared.kind === 'ref' ? [outer.declared.id] : [];
    if (id.some((own) => entered.includes(own))) return;
    for (const { key, property, type } of partsOf(outer.type)) {
      if (places.length === MAX_PLACES) return;
      const place = {
        keys: key === undefined ? outer.keys : [...outer.keys, key],
        properties: property ? [...outer.properties, property] : outer.properties,
        declared: type,
        type: resolveType(type, types),
      };
      if (key !== undefined) places.push(place);
      enter(place, [...entered, ...id]);
    }
  }
  enter({ keys: [], properties: [], declared: root, type: resolveType(root, types) }, []);
  return places;
}

function partsOf(type: ResolvedType): Part[] {
  switch (type.kind) {
    case 'object':
      return type.properties.map((property) => ({
        key: property.name,
        property,
        type: property.type,
      }));
    case 'list':
      return [
        ...(type.leadingItems ?? []).map((item, index) => ({ key: String(index), type: item })),
        { key: '*', type: type.item },
      ];
    case 'map':
      return [{ key: '*', type: type.value }];
    case 'union':
      return type.options.map((option) => ({ type: option }));
    default:
      return [];
  }
}
