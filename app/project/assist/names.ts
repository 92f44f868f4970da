import type { Contract, RecordObject } from '../../contract/contract.ts';
import type { ResolvedType } from '../../contract/data-type.ts';
import type { SourceLocation } from '../../contract/location.ts';
import { reachableTypes } from '../../contract/reachable-types.ts';
import { placesOf } from '../type-walk.ts';
import type { AnnotationDoc } from './annotations.ts';
import type { Cursor, Surroundings } from './cursor.ts';

/** Something of the project's that an annotation's string may name. */
export interface Named {
  kind: 'field' | 'operation';
  name: string;
  /** A field's type, or an operation's function name. */
  detail: string;
  text: string;
  type?: ResolvedType;
  location?: SourceLocation;
}

const DELETE: Named = {
  kind: 'operation',
  name: 'nf_delete',
  detail: 'built in',
  text: 'The platform’s own function that deletes a record.',
};

/** What the string at the cursor may name: operations in a gate's `tool`, fields in its `requires`. */
export function namesInString(
  contract: Contract,
  cursor: Cursor,
  { within, member }: Surroundings,
  annotation: AnnotationDoc | undefined,
): Named[] {
  if (within !== 'string' || !annotation) return [];
  if (member === 'tool') return [...operationNames(contract), DELETE];
  return member === 'requires' ? gateFields(contract, cursor) : [];
}

function operationNames({ toolClasses }: Contract): Named[] {
  return toolClasses
    .filter(({ source }) => source === 'java')
    .flatMap(({ operations }) => operations)
    .map(({ name, functionName, description, location }) => ({
      kind: 'operation',
      name,
      detail: functionName,
      text: description,
      location,
    }));
}

function gateFields(contract: Contract, { file }: Cursor): Named[] {
  return rootObjects(contract, file)
    .flatMap((object) => placesOf(object.type, contract.types))
    .filter(({ keys, properties }) => keys.length === properties.length)
    .map(({ keys, properties, declared, type }) => ({
      kind: 'field',
      name: keys.join('.'),
      detail: declared.label,
      text: properties.at(-1)?.description ?? '',
      type,
      location: properties.at(-1)?.location,
    }));
}

/** A gate reads the whole record, also from a class that is only a part of it. */
function rootObjects({ objects, types }: Contract, file: string): RecordObject[] {
  const own = objects.filter(({ location }) => location?.file === file);
  if (own.length > 0) return own;
  return objects.filter(({ type }) =>
    reachableTypes(type, types).some(({ location }) => location?.file === file),
  );
}
