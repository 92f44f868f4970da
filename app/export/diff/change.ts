import type { SourceLocation } from '../../contract/location.ts';
import type { Side } from '../../schema/type-graph.ts';

export interface Change {
  /** Breaking: a call that was sent may no longer be, a reply may surprise its reader, or the user loses a protection. */
  impact: 'breaking' | 'safe';
  kind: 'added' | 'removed' | 'changed';
  /** A function, tool class or object. */
  subject: string;
  /** With `path`, a JSON Pointer in which `*` stands for any index or key. */
  side?: Side;
  path?: string;
  message: string;
  /** In the new project. */
  location?: SourceLocation;
}

/** How the values that fit a type moved: fewer, more, other ones, or the same. */
export type Shift = 'narrower' | 'wider' | 'different' | 'same';

export interface Difference {
  shift: Shift;
  message: string;
}

/** Callers suffer when an input takes less; readers, when a reply may hold more. */
export function impactOfShift(shift: Shift, side: Side): Change['impact'] {
  return shift === 'different' || shift === (side === 'input' ? 'narrower' : 'wider')
    ? 'breaking'
    : 'safe';
}

export function missingFrom<Value>(others: Value[], values: Value[]): Value[] {
  const known = new Set(others);
  return [...new Set(values)].filter((value) => !known.has(value));
}
