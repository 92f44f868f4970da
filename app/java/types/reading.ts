import type { DataType, Property } from '../../contract/data-type.ts';
import type { AnnotationValues } from '../names/annotation-values.ts';
import type { Resolver } from '../names/resolver.ts';
import type { TypeReference } from '../syntax/model.ts';
import type { BeanProperty } from './bean.ts';
import type { JavaType } from './java-type.ts';
import type { JacksonSettings } from './settings.ts';

/** What the readers of single kinds of type need from the reader of them all. */
export interface Reading {
  resolver: Resolver;
  values: AnnotationValues;
  settings: JacksonSettings;
  notes: ReadingNotes;
  /** `without` names properties that this use of the type leaves out. */
  read(type: JavaType, without?: readonly string[]): DataType;
}

/** What was learnt on the way that the contract does not hold, for the rules. */
export interface ReadingNotes {
  unresolved: Set<TypeReference>;
  /** Superclasses that are not in the project, whose properties are unknown. */
  unknownSuperclasses: Set<TypeReference>;
  /** The Java members behind each property. */
  origins: Map<Property, BeanProperty>;
}
