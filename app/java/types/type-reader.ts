import type { DataType, TypeRef, TypeTable } from '../../contract/data-type.ts';
import { AnnotationValues, inScope } from '../names/annotation-values.ts';
import type { Resolver } from '../names/resolver.ts';
import { descriptionOf } from '../syntax/documentation.ts';
import type { TypeDeclaration } from '../syntax/model.ts';
import { annotationOf } from '../syntax/queries.ts';
import { constrain } from './constraints.ts';
import { readDeclaredType } from './declared-type.ts';
import { isExpanding, keyOf, signatureOf } from './instance.ts';
import type { Instance, TypeRequest } from './instance.ts';
import { isProjectType, type JavaType, labelOf, rawTypeOf } from './java-type.ts';
import { isPrimitive, readLibraryType, unwrap } from './library.ts';
import { outcomesFor } from './outcomes.ts';
import type { Outcome } from './outcomes.ts';
import { addNotes, emptyNotes } from './reading.ts';
import type { Reading, ReadingNotes } from './reading.ts';
import type { JacksonSettings } from './settings.ts';

/** What the reading of one instance leaves behind. */
interface Trail extends Pick<Outcome, 'notes' | 'references'> {
  instance: Instance;
}

/** Turns Java types into wire types. Each declared type goes into the table once, and is used by reference. */
export class TypeReader {
  readonly table: TypeTable = {};
  readonly notes: ReadingNotes = emptyNotes();
  readonly #resolver: Resolver;
  readonly #values: AnnotationValues;
  readonly #ids = new Map<string, string>();
  readonly #takenIds = new Set<string>();
  readonly #pending: Instance[] = [];

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
    this.#values = new AnnotationValues(resolver);
  }

  /** Types that are referred to are read by `finish`, so that a long chain of them needs no deep stack. */
  readingFor(settings: JacksonSettings, groups: readonly string[] = [], trail?: Trail): Reading {
    const notes = trail?.notes ?? this.notes;
    const refer = (wanted: TypeRequest): DataType => {
      const reference = this.#refer(wanted, trail?.instance);
      trail?.references.push({ id: reference.id, wanted });
      return reference;
    };
    const reading: Reading = {
      resolver: this.#resolver,
      values: this.#values,
      settings,
      groups,
      notes,
      inGroups: (others) => this.readingFor(settings, others, trail),
      read: (type, use = []) => {
        const content = unwrap(type);
        const wireType = isProjectType(content)
          ? refer({ type: content, use, settings, groups })
          : (readLibraryType(content, reading, use) ?? unresolved(content, notes));
        if (!isPrimitive(content)) wireType.nullable = true;
        const annotations =
          content === type ? type.annotations : [...type.annotations, ...content.annotations];
        return constrain(wireType, annotations, this.#values);
      },
    };
    return reading;
  }

  finish(): void {
    for (const instance of this.#pending) {
      const { type, notes } = this.#recall(instance) ?? this.#read(instance);
      this.table[instance.id] = type;
      addNotes(this.notes, notes);
    }
  }

  /** An earlier reading holds while every name and every reference in it leads where it did. */
  #recall(instance: Instance): Outcome | undefined {
    const earlier = outcomesFor(instance)?.get(keyOf(instance));
    const holds =
      earlier?.namesHold(this.#resolver) &&
      earlier.references.every(({ id, wanted }) => this.#refer(wanted, instance).id === id);
    return holds ? earlier : undefined;
  }

  #read(instance: Instance): Outcome {
    const { type, use, settings, groups } = instance;
    const trail: Trail = { instance, notes: emptyNotes(), references: [] };
    const [wireType, namesHold] = this.#resolver.watch((): DataType => {
      trail.notes.declarations = new Set(this.#resolver.lineageOf(type.declaration));
      return {
        ...readDeclaredType(type, this.readingFor(settings, groups, trail), use),
        label: labelOf(type),
        description: this.#describe(type.declaration),
        location: type.declaration.location,
      };
    });
    const outcome = { type: wireType, notes: trail.notes, references: trail.references, namesHold };
    outcomesFor(instance)?.set(keyOf(instance), outcome);
    return outcome;
  }

  #describe(type: TypeDeclaration): string | undefined {
    const annotations = inScope(type.annotations, type);
    const annotated = this.#values.text(annotationOf({ annotations }, 'JsonClassDescription'));
    return annotated ?? (descriptionOf(type) || undefined);
  }

  #refer(wanted: TypeRequest, parent: Instance | undefined): TypeRef {
    const type = isExpanding(wanted.type, parent)
      ? rawTypeOf(wanted.type.declaration)
      : wanted.type;
    const key = keyOf({ ...wanted, type });
    let id = this.#ids.get(key);
    if (!id) {
      id = this.#freeId(`java:${signatureOf(type)}`);
      this.#ids.set(key, id);
      this.#pending.push({ ...wanted, id, type, parent });
    }
    return { kind: 'ref', id, label: labelOf(type) };
  }

  /** Two modules may declare one name, and one type may be read under two settings. */
  #freeId(wanted: string): string {
    let id = wanted;
    for (let count = 2; this.#takenIds.has(id); count++) id = `${wanted}#${count}`;
    this.#takenIds.add(id);
    return id;
  }
}

function unresolved(type: JavaType, notes: ReadingNotes): DataType {
  if (type.reference) notes.unresolved.add(type.reference);
  return { kind: 'any', label: labelOf(type), unresolved: true };
}
