import { isQuoted } from '../../contract/data-type.ts';
import type { EnumType, ResolvedType } from '../../contract/data-type.ts';
import type { Side } from '../../schema/type-graph.ts';
import { missingFrom } from './change.ts';
import type { Difference, Shift } from './change.ts';

/** The difference between two types whose parts cannot be compared one by one. */
export function compareKinds(before: ResolvedType, after: ResolvedType, side: Side): Difference[] {
  if (before.kind === 'enum' && after.kind === 'enum') return compareEnums(before, after, side);
  // The engine lets any value through, but the host's class, which cannot be read, will not.
  if (before.label !== after.label && [before, after].some(isUnresolved)) {
    const message = `The type changed from ${before.label} to ${after.label}, and an unchecked type cannot be compared.`;
    return [{ shift: 'different', message }];
  }
  if (side === 'reply' && before.kind === after.kind && isQuoted(before) !== isQuoted(after)) {
    const message = `${isQuoted(after) ? 'Now' : 'No longer'} written as text.`;
    return [{ shift: 'different', message }];
  }
  const [isWider, isNarrower] = [holdsAll(after, before), holdsAll(before, after)];
  if (isWider && isNarrower) return [];
  const shift: Shift = isWider ? 'wider' : isNarrower ? 'narrower' : 'different';
  const [old, next] =
    before.label === after.label ? [kindOf(before), kindOf(after)] : [before.label, after.label];
  return [{ shift, message: `The type changed from ${old} to ${next}.` }];
}

function isUnresolved(type: ResolvedType): boolean {
  return type.kind === 'any' && type.unresolved === true;
}

function kindOf(type: ResolvedType): string {
  if (type.kind === 'string' && type.timePattern) return `the format ${type.timePattern}`;
  return (type.kind === 'string' && type.format) || type.kind;
}

/** True when every value of `inner` is one of `outer`. */
function holdsAll(outer: ResolvedType, inner: ResolvedType): boolean {
  switch (outer.kind) {
    case 'any':
      return true;
    case 'string':
      if (inner.kind === 'enum')
        return !outer.format && inner.values.every((value) => typeof value === 'string');
      return (
        inner.kind === 'string' &&
        (!outer.format ||
          (outer.format === inner.format && outer.timePattern === inner.timePattern) ||
          (outer.format === 'zoned-date-time' && inner.format === 'date-time'))
      );
    case 'integer':
      if (inner.kind === 'enum') return inner.values.every(Number.isInteger);
      return inner.kind === 'integer' && (outer.bits ?? Infinity) >= (inner.bits ?? Infinity);
    case 'decimal':
      if (inner.kind === 'enum') return inner.values.every((value) => typeof value === 'number');
      // A float holds integers exactly only up to about half its width.
      if (inner.kind === 'integer') return (outer.bits ?? Infinity) >= 2 * (inner.bits ?? Infinity);
      return inner.kind === 'decimal' && (outer.bits ?? Infinity) >= (inner.bits ?? Infinity);
    case 'boolean':
    case 'null':
      return inner.kind === outer.kind;
    default:
      return false;
  }
}

function compareEnums(before: EnumType, after: EnumType, side: Side): Difference[] {
  const spellings = ({ values, aliases = [] }: EnumType): unknown[] => [
    ...values,
    // Jackson reads an alias, and never writes one.
    ...(side === 'input' ? aliases.map(([alias]) => alias) : []),
  ];
  const list = (values: unknown[]): string =>
    values.map((value) => JSON.stringify(value)).join(', ');
  const removed = missingFrom(spellings(after), spellings(before));
  const added = missingFrom(before.values, after.values);
  return [
    ...(removed.length > 0
      ? [{ shift: 'narrower', message: `The enum lost ${list(removed)}.` } as const]
      : []),
    ...(added.length > 0
      ? [{ shift: 'wider', message: `The enum gained ${list(added)}.` } as const]
      : []),
  ];
}
