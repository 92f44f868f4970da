import type { DataType, ObjectType, Property, TypeTable } from '../contract/data-type.ts';

export type Side = 'input' | 'reply';

/** The properties that the model may send, or that a reply may hold. */
export function propertiesOn(side: Side, type: ObjectType): Property[] {
  return type.properties.filter(
    ({ onlyIn, systemOnly }) => (onlyIn ?? side) === side && !(systemOnly && side === 'input'),
  );
}

function innerTypes(type: DataType, side: Side): DataType[] {
  switch (type.kind) {
    case 'list':
      return [...(type.leadingItems ?? []), type.item];
    case 'map':
      return [type.value];
    case 'object':
      return [
        ...propertiesOn(side, type).map((property) => property.type),
        ...(type.additional ? [type.additional] : []),
      ];
    case 'union':
      return type.options;
    default:
      return [];
  }
}

/** Every property that a type reaches, once, with its shortest path of names, such as `lines.sku`. */
export function propertiesWithin(
  root: DataType,
  types: TypeTable,
  side: Side,
): { property: Property; path: string }[] {
  const found: { property: Property; path: string }[] = [];
  const seen = new Set<string>();
  const queue = [{ type: root, prefix: '' }];
  for (const { type, prefix } of queue) {
    if (type.kind === 'ref') {
      const target = types[type.id];
      if (target && !seen.has(type.id)) queue.push({ type: target, prefix });
      seen.add(type.id);
    } else if (type.kind === 'object') {
      for (const property of propertiesOn(side, type)) {
        found.push({ property, path: prefix + property.name });
        queue.push({ type: property.type, prefix: `${prefix}${property.name}.` });
      }
    } else {
      queue.push(...innerTypes(type, side).map((inner) => ({ type: inner, prefix })));
    }
  }
  return found;
}

/** Past this many schemas, a type that is used twice is defined once, or nested types could double at each level. */
const MAX_REPEATED_SIZE = 40;

/** The ids of the types that cannot be written in place: those that close a cycle, and large ones that repeat. */
export function typesToDefine(root: DataType, types: TypeTable, side: Side): Set<string> {
  const defined = new Set<string>();
  const sizes = new Map<string, number>();
  function sizeOf(type: DataType): number {
    if (type.kind !== 'ref')
      return innerTypes(type, side).reduce((sum, inner) => sum + sizeOf(inner), 1);
    const known = sizes.get(type.id);
    if (known !== undefined) {
      if (known > MAX_REPEATED_SIZE) defined.add(type.id);
      return defined.has(type.id) ? 1 : known;
    }
    // A type that is met again while it is being measured has no end.
    sizes.set(type.id, Infinity);
    const target = types[type.id];
    const size = target ? sizeOf(target) : 1;
    sizes.set(type.id, size);
    return size;
  }
  sizeOf(root);
  return defined;
}

/** `Page<Listing>` as `PageListing`, numbered if that is taken. */
export function freeName(label: string, isTaken: (name: string) => boolean): string {
  const words = label.match(/[A-Za-z\d]+/g) ?? [];
  const base = words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('')
    .replace(/^(?![A-Z])/, 'Type');
  let name = base;
  for (let number = 2; isTaken(name); number++) name = `${base}${number}`;
  return name;
}
