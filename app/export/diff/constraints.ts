import type { Constraint, ResolvedType } from '../../contract/data-type.ts';
import type { Difference } from './change.ts';

/** Without the expression that spells a time pattern, which is compared as the pattern itself. */
export function statedConstraintsOf(type: ResolvedType): Constraint[] | undefined {
  return type.kind === 'string' && type.timePattern
    ? type.constraints?.filter(({ kind }) => kind !== 'pattern')
    : type.constraints;
}

export function compareConstraints(
  before: Constraint[] = [],
  after: Constraint[] = [],
): Difference[] {
  const removed = before.filter((old) => !after.some((next) => isSame(old, next)));
  const added = after.filter((next) => !before.some((old) => isSame(old, next)));
  return [
    ...added.map((next) =>
      describeNew(
        next,
        removed.find(({ kind }) => kind === next.kind),
      ),
    ),
    ...removed
      .filter((old) => !added.some(({ kind }) => kind === old.kind))
      .map((old): Difference => ({
        shift: old.enforced ? 'wider' : 'same',
        message: `No longer limited to ${wordsFor(old)}.`,
      })),
  ];
}

function isSame(a: Constraint, b: Constraint): boolean {
  return a.enforced === b.enforced && implies(a, b) && implies(b, a);
}

function describeNew(next: Constraint, old: Constraint | undefined): Difference {
  const caveat = next.enforced ? '' : ', which the engine does not enforce';
  const message = `Now limited to ${wordsFor(next)}${caveat}${old && old.kind !== 'schema' ? `; it was ${wordsFor(old)}` : ''}.`;
  if (!old?.enforced) return { shift: next.enforced ? 'narrower' : 'same', message };
  if (!next.enforced || implies(old, next)) return { shift: 'wider', message };
  return { shift: implies(next, old) ? 'narrower' : 'different', message };
}

/** True when every value that keeps to `a` keeps to `b`. */
function implies(a: Constraint, b: Constraint): boolean {
  if (a.kind !== b.kind) return false;
  if ('size' in a && 'size' in b) return a.kind === 'minSize' ? a.size >= b.size : a.size <= b.size;
  if (a.kind === 'multipleOf' && 'bound' in b)
    return Number.isInteger(Number(a.bound) / Number(b.bound));
  if ((a.kind === 'minimum' || a.kind === 'maximum') && b.kind === a.kind) {
    const gap = differenceOf(a.bound, b.bound);
    if (gap !== 0) return a.kind === 'minimum' ? gap > 0 : gap < 0;
    return Boolean(a.exclusive) || !b.exclusive;
  }
  return a.kind === 'schema' && b.kind === 'schema'
    ? a.schema === b.schema
    : wordsFor(a) === wordsFor(b);
}

function differenceOf(a: string, b: string): number {
  const areWhole = [a, b].every((text) => /^-?\d+$/.test(text));
  return areWhole ? Number(BigInt(a) - BigInt(b)) : Number(a) - Number(b);
}

function wordsFor(constraint: Constraint): string {
  switch (constraint.kind) {
    case 'minimum':
      return `${constraint.exclusive ? 'more than' : 'at least'} ${constraint.bound}`;
    case 'maximum':
      return `${constraint.exclusive ? 'less than' : 'at most'} ${constraint.bound}`;
    case 'multipleOf':
      return `multiples of ${constraint.bound}`;
    case 'minSize':
      return `a size of at least ${constraint.size}`;
    case 'maxSize':
      return `a size of at most ${constraint.size}`;
    case 'pattern':
      return `the pattern ${constraint.pattern}`;
    case 'notBlank':
      return 'text that is not blank';
    case 'uniqueItems':
      return 'lists with no repeats';
    case 'schema':
      return `the schema ${constraint.schema.replace(/(?<=^.{80}).+/su, '…')}`;
  }
}
