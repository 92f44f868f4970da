import type { Contract } from '../contract/contract.ts';
import type { Resolver } from './names/resolver.ts';
import type { SourceIndex } from './names/source-index.ts';
import type { JavaSources } from './source-files.ts';
import type { JavaFile } from './syntax/model.ts';
import type { JavaObject } from './tools/record-object.ts';
import type { JavaTool } from './tools/tool-class.ts';
import type { ReadingNotes } from './types/reading.ts';

/** A project's contract, with the source behind it, for the rules, the editor and the push. */
export interface JavaModel {
  contract: Contract;
  sources: JavaSources;
  /** The files that mention Confiqure, and those that they reach. */
  files: JavaFile[];
  tools: JavaTool[];
  objects: JavaObject[];
  notes: ReadingNotes;
  index: SourceIndex;
  resolver: Resolver;
}
