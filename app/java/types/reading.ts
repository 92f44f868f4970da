import type { DataType, Property } from '../../contract/data-type.ts';
import type { AnnotationValues, ScopedAnnotation } from '../names/annotation-values.ts';
import type { Resolver } from '../names/resolver.ts';
import type { Expression, TypeDeclaration, TypeReference } from '../syntax/model.ts';
import type { BeanProperty } from './bean.ts';
import type { JavaType } from './java-type.ts';
import type { JacksonSettings } from './settings.ts';

/** The annotations on a property that Jackson applies to its type, ahead of the type's own. */
export type TypeUse = readonly ScopedAnnotation[];

/** What the readers of single kinds of type need from the reader of them all. */
export interface Reading {
  resolver: Resolver;
  values: AnnotationValues;
  settings: JacksonSettings;
  /** The Bean Validation groups that hold, besides the default one. */
  groups: readonly string[];
  notes: ReadingNotes;
  read(type: JavaType, use?: TypeUse): DataType;
  inGroups(groups: readonly string[]): Reading;
}

/** What was learnt on the way that the contract does not hold, for the rules. */
export interface ReadingNotes {
  unresolved: Set<TypeReference>;
  /** Superclasses that are not in the project, whose properties are unknown. */
  unknownSuperclasses: Set<TypeReference>;
  /** Serialisers and deserialisers whose code, not the declared type, decides the JSON. */
  converters: Set<Expression>;
  /** Properties that are left out because an earlier one has their name. */
  shadowed: Set<Property>;
  /** The project's types that were read, with their supertypes. */
  declarations: Set<TypeDeclaration>;
  /** The Java members behind each property. */
  origins: Map<Property, BeanProperty>;
}

export function emptyNotes(): ReadingNotes {
  return {
    unresolved: new Set(),
    unknownSuperclasses: new Set(),
    converters: new Set(),
    shadowed: new Set(),
    declarations: new Set(),
    origins: new Map(),
  };
}

export function addNotes(notes: ReadingNotes, { origins, ...sets }: ReadingNotes): void {
  for (const [property, member] of origins) notes.origins.set(property, member);
  for (const name of Object.keys(sets) as (keyof typeof sets)[]) {
    const known: Set<unknown> = notes[name];
    for (const item of sets[name]) known.add(item);
  }
}
