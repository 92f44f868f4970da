import type { CallTrace } from './trace.ts';

/** A call worth stopping at: it has an error, or is not what its scenario expects. */
export function isFault({ findings, unmet = [] }: CallTrace): boolean {
  return unmet.length > 0 || findings.some(({ severity }) => severity === 'error');
}
