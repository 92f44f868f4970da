import { resolveType } from '../../contract/data-type.ts';
import type { DataType, ResolvedType, TypeTable } from '../../contract/data-type.ts';

interface Side {
  type: ResolvedType;
  types: TypeTable;
}

interface Option {
  type: DataType;
  name: string;
  /** Ways to know the option again, the surest first. */
  marks: (string | undefined)[];
}

/** Pairs the options of two unions; a plain type counts as a union of one. One side is absent for an option that came or went. */
export function pairOptions(
  before: Side,
  after: Side,
): { name: string; old?: DataType; next?: DataType }[] {
  const [oldOptions, newOptions] = [new Set(optionsOf(before)), new Set(optionsOf(after))];
  const pairs = [];
  for (let rank = 0; rank < MARK_COUNT; rank++) {
    for (const old of oldOptions) {
      const next = [...newOptions].find(
        ({ marks }) => marks[rank] !== undefined && marks[rank] === old.marks[rank],
      );
      if (!next) continue;
      pairs.push({ name: next.name, old: old.type, next: next.type });
      oldOptions.delete(old);
      newOptions.delete(next);
    }
  }
  return [
    ...pairs,
    ...Array.from(oldOptions, ({ name, type }) => ({ name, old: type })),
    ...Array.from(newOptions, ({ name, type }) => ({ name, next: type })),
  ];
}

const MARK_COUNT = 4;

function optionsOf({ type, types }: Side): Option[] {
  const discriminator = type.kind === 'union' ? type.discriminator : undefined;
  return (type.kind === 'union' ? type.options : [type]).map((option) => {
    const resolved = resolveType(option, types);
    const properties = resolved.kind === 'object' ? resolved.properties : [];
    const tagType = properties.find(({ name }) => name === discriminator)?.type;
    const tag = tagType && resolveType(tagType, types);
    const tagText =
      tag?.kind === 'enum'
        ? `${discriminator} ${tag.values.map((value) => JSON.stringify(value)).join(' or ')}`
        : undefined;
    const names = properties.map(({ name }) => name).join(', ');
    const isNameless = option.label === 'object';
    return {
      type: option,
      name: isNameless ? `an object with ${tagText ?? (names || 'no properties')}` : option.label,
      // Options with different tags are different options, however alike they look.
      marks: [
        tagText,
        isNameless ? undefined : option.label,
        tagText ? undefined : names || undefined,
        tagText ? undefined : resolved.kind,
      ],
    };
  });
}
