import type { Corpus } from './inputs/corpus.ts';

export interface Inputs {
  /** An empty folder of the benchmark's own. */
  folder: string;
  corpus: Corpus;
  /** A Java project with tool classes. */
  java: string;
  promptfoo: string | undefined;
}

/** One row of the printed table. */
export interface Figure {
  work: string;
  measured: string;
  goal?: string;
}

export type Benchmark = (inputs: Inputs) => Iterable<Figure> | AsyncIterable<Figure>;
