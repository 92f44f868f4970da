// Types as they were last read, so that a keystroke reads again only those that it can change.
import type { DataType } from '../../contract/data-type.ts';
import { memoised } from '../../contract/memo.ts';
import type { Resolver } from '../names/resolver.ts';
import type { TypeDeclaration } from '../syntax/model.ts';
import type { TypeRequest } from './instance.ts';
import type { ReadingNotes } from './reading.ts';

/** A type as it was read, with all that the reading depended on. */
export interface Outcome {
  type: DataType;
  notes: ReadingNotes;
  references: { id: string; wanted: TypeRequest }[];
  namesHold: (resolver: Resolver) => boolean;
}

const outcomesOf = memoised<TypeDeclaration, Map<string, Outcome>>(() => new Map());

/** By `keyOf`. None for a type with arguments or annotations, which stand in a file that may have changed. */
export function outcomesFor({ type, use }: TypeRequest): Map<string, Outcome> | undefined {
  const isPlain = type.arguments.length + type.annotations.length + use.length === 0;
  return isPlain ? outcomesOf(type.declaration) : undefined;
}
