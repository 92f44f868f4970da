import type { ModelFunction } from '../../contract/functions.ts';

/** Under `mock` and `sandbox` a saved mock comes first, and then a sample or the sandbox. */
export const ANSWER_SOURCES = ['mock', 'sample', 'typed', 'live', 'sandbox'] as const;
export type AnswerSource = (typeof ANSWER_SOURCES)[number];

export const FAULTS = ['none', 'error', 'wrong_shape'] as const;
export type Fault = (typeof FAULTS)[number];

/** What answers the calls of one function. */
export interface AnswerChoice {
  source: AnswerSource;
  /** Takes the place of the source, which is then not asked. */
  fault: Fault;
  delaySeconds: number;
}

/** The sources that can answer a function, its default first. */
export function sourcesFor({ toolClass, operation, builtIn }: ModelFunction): AnswerSource[] {
  if (builtIn) return [];
  if (toolClass.source === 'profile') return ['sandbox', 'sample', 'typed'];
  const offline: AnswerSource[] = ['mock', 'sample', 'typed'];
  return 'path' in operation.route ? [...offline, 'live'] : offline;
}

export function choiceFor(target: ModelFunction, chosen: AnswerChoice | undefined): AnswerChoice {
  const sources = sourcesFor(target);
  const source = sources.find((one) => one === chosen?.source) ?? sources[0] ?? 'mock';
  return { fault: 'none', delaySeconds: 0, ...chosen, source };
}
