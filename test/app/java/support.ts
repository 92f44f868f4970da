import { resolveType } from '../../../app/contract/data-type.ts';
import type { DataType, ObjectType, TypeTable } from '../../../app/contract/data-type.ts';
import { readJavaProject } from '../../../app/java/project.ts';

export type Files = Record<string, string>;

export function read(files: Files) {
  return readJavaProject({ paths: Object.keys(files), read: (path) => files[path]! });
}

export function toolTaking(type: string) {
  return `@Confiqure.Tool class Tool { @PostMapping("/a") public void a(@RequestBody ${type} q) {} }`;
}

/** A project whose one operation takes `Q`, which the source declares. */
export async function readQ(source: string, others: Files = {}) {
  const project = await read({ 'src/Tool.java': `${source}\n${toolTaking('Q')}`, ...others });
  const { types, toolClasses } = project.contract;
  const { input } = toolClasses[0]!.operations[0]!;
  const { properties } = resolveType(input, types) as ObjectType;
  return { project, properties, shape: sketch(input, types) };
}

export async function shapeOf(source: string, others: Files = {}) {
  return (await readQ(source, others)).shape;
}

/** A type on one line. `!` is required, `<` only in input, `>` only in a reply, `^` a cycle. */
export function sketch(type: DataType, types: TypeTable, above: string[] = []): string {
  const inner = (part: DataType) => sketch(part, types, above);
  switch (type.kind) {
    case 'ref':
      return above.includes(type.id)
        ? `^${type.label}`
        : sketch(types[type.id]!, types, [...above, type.id]);
    case 'object': {
      const properties = type.properties.map(({ name, required, onlyIn, type: value }) => {
        const direction = onlyIn ? { input: '<', reply: '>' }[onlyIn] : '';
        return `${name}${required ? '!' : ''}${direction}: ${inner(value)}`;
      });
      if (type.additional) properties.push(`...${inner(type.additional)}`);
      return `{${properties.join(', ')}}`;
    }
    case 'list':
      if (type.leadingItems) return `tuple[${type.leadingItems.map(inner).join(', ')}]`;
      return `${type.isSet ? 'set' : ''}[${inner(type.item)}]`;
    case 'map':
      return `map[${inner(type.key)}, ${inner(type.value)}]`;
    case 'union':
      return `${type.discriminator ?? ''}(${type.options.map(inner).join(' or ')})`;
    case 'enum':
      return type.values.map((value) => JSON.stringify(value).replaceAll('"', "'")).join('|');
    case 'string':
      return type.format ?? 'string';
    case 'integer':
    case 'decimal':
      return `${type.kind}${type.bits ?? ''}`;
    case 'any':
      return type.unresolved ? 'unresolved' : 'any';
    default:
      return type.kind;
  }
}
