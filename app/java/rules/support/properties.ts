import type { DataType, Property, TypeTable } from '../../../contract/data-type.ts';
import { reachableTypes } from '../../../contract/reachable-types.ts';

/** The properties of some types, and of all types inside them. */
export function propertiesIn(roots: DataType[], types: TypeTable): Property[] {
  return reachableTypes({ kind: 'union', label: '', options: roots }, types).flatMap((type) =>
    type.kind === 'object' ? type.properties : [],
  );
}

/** Whether the model is asked for the property's value. */
export function isModelInput({ onlyIn, systemOnly, secret }: Property): boolean {
  return onlyIn !== 'reply' && !systemOnly && !secret;
}
