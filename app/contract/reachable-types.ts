import type { DataType, TypeTable } from './data-type.ts';

/** A type and every type inside it, each once, through references too. */
export function reachableTypes(root: DataType, types: TypeTable): DataType[] {
  const reached = new Set([root]);
  for (const type of reached) {
    for (const part of partsOf(type, types)) if (part) reached.add(part);
  }
  return [...reached];
}

function partsOf(type: DataType, types: TypeTable): (DataType | undefined)[] {
  switch (type.kind) {
    case 'ref':
      return [types[type.id]];
    case 'list':
      return [...(type.leadingItems ?? []), type.item];
    case 'map':
      return [type.key, type.value];
    case 'object':
      return [...type.properties.map((property) => property.type), type.additional];
    case 'union':
      return type.options;
    default:
      return [];
  }
}
