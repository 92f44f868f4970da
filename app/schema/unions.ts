import { resolveType } from '../contract/data-type.ts';
import type {
  DataType,
  EnumType,
  ResolvedType,
  TypeTable,
  UnionType,
} from '../contract/data-type.ts';

/** The plainest type for a choice: null becomes `nullable`, constants one enum, and a lone option itself. */
export function unionOf(choices: DataType[]): DataType {
  const options = choices.filter(({ kind }) => kind !== 'null');
  const union = mergeOptions(options);
  return options.length < choices.length || options.some(({ nullable }) => nullable)
    ? { ...union, nullable: true }
    : union;
}

function mergeOptions(options: DataType[]): DataType {
  const [first] = options;
  if (!first) return { kind: 'null', label: 'null' };
  if (options.length === 1) return first;
  if (
    options.every((option): option is EnumType => option.kind === 'enum' && !option.constraints)
  ) {
    return {
      kind: 'enum',
      label: 'enum',
      values: [...new Set(options.flatMap(({ values }) => values))],
    };
  }
  return {
    kind: 'union',
    label: [...new Set(options.map(({ label }) => label))].join(' | '),
    options,
  };
}

/** Merging constants into one enum hides that a value fits two options, which `oneOf` forbids. */
export function repeatsConstant(choices: DataType[]): boolean {
  const values = choices.flatMap((choice) =>
    choice.kind === 'enum' ? [...new Set(choice.values)] : [],
  );
  return new Set(values).size < values.length;
}

/** A required enum property that has different values in each option. */
export function discriminatorOf(union: UnionType, types: TypeTable): string | undefined {
  const tagsByOption = union.options.map((option) => tagsOf(resolveType(option, types), types));
  return [...(tagsByOption[0]?.keys() ?? [])].find((name) => {
    const values = tagsByOption.flatMap((tags) => tags.get(name) ?? []);
    return tagsByOption.every((tags) => tags.has(name)) && new Set(values).size === values.length;
  });
}

function tagsOf(option: ResolvedType, types: TypeTable): Map<string, EnumType['values']> {
  const tags = new Map<string, EnumType['values']>();
  for (const property of option.kind === 'object' ? option.properties : []) {
    const type = resolveType(property.type, types);
    if (property.required && type.kind === 'enum' && !type.nullable)
      tags.set(property.name, type.values);
  }
  return tags;
}

const JSON_KINDS: Partial<Record<DataType['kind'], string>> = {
  string: 'string',
  integer: 'number',
  decimal: 'number',
  boolean: 'boolean',
  list: 'array',
  map: 'object',
  object: 'object',
};

/** True when no value can fit two options, so that `oneOf` says no more than `anyOf`. */
export function isExclusive(union: UnionType, types: TypeTable): boolean {
  const kinds = union.options.map((option) => JSON_KINDS[resolveType(option, types).kind]);
  return (
    union.discriminator !== undefined ||
    (!kinds.includes(undefined) && new Set(kinds).size === kinds.length)
  );
}
