import type { DataType, TypeTable } from '../../contract/data-type.ts';
import { AnnotationValues, inScope } from '../names/annotation-values.ts';
import type { Resolver } from '../names/resolver.ts';
import { descriptionOf } from '../syntax/documentation.ts';
import type { TypeDeclaration } from '../syntax/model.ts';
import { annotationOf } from '../syntax/queries.ts';
import { constrain } from './constraints.ts';
import { readDeclaredType } from './declared-type.ts';
import { isProjectType, type JavaType, labelOf, type ProjectType, rawTypeOf } from './java-type.ts';
import { isPrimitive, readLibraryType, unwrap } from './library.ts';
import type { Reading, ReadingNotes, TypeUse } from './reading.ts';
import type { JacksonSettings } from './settings.ts';

/** One instance of a declared type, with the instance whose properties led to it. */
interface Instance {
  id: string;
  type: ProjectType;
  use: TypeUse;
  settings: JacksonSettings;
  groups: readonly string[];
  parent?: Instance;
}

/** How often a type such as `Nest<T> { Nest<List<T>> next; }` may grow before it is read as raw. */
const MAX_EXPANSIONS = 3;

/** Turns Java types into wire types. Each declared type goes into the table once, and is used by reference. */
export class TypeReader {
  readonly table: TypeTable = {};
  readonly notes: ReadingNotes = {
    unresolved: new Set(),
    unknownSuperclasses: new Set(),
    converters: new Set(),
    shadowed: new Set(),
    declarations: new Set(),
    origins: new Map(),
  };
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
  readingFor(
    settings: JacksonSettings,
    groups: readonly string[] = [],
    parent?: Instance,
  ): Reading {
    const reading: Reading = {
      resolver: this.#resolver,
      values: this.#values,
      settings,
      groups,
      notes: this.notes,
      inGroups: (others) => this.readingFor(settings, others, parent),
      read: (type, use = []) => {
        const content = unwrap(type);
        const wireType = isProjectType(content)
          ? this.#refer({ type: content, use, settings, groups, parent })
          : (readLibraryType(content, reading, use) ?? this.#unresolved(content));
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
      const { id, type, use, settings, groups } = instance;
      for (const each of this.#resolver.lineageOf(type.declaration))
        this.notes.declarations.add(each);
      this.table[id] = {
        ...readDeclaredType(type, this.readingFor(settings, groups, instance), use),
        label: labelOf(type),
        description: this.#describe(type.declaration),
        location: type.declaration.location,
      };
    }
  }

  #describe(type: TypeDeclaration): string | undefined {
    const annotations = inScope(type.annotations, type);
    const annotated = this.#values.text(annotationOf({ annotations }, 'JsonClassDescription'));
    return annotated ?? (descriptionOf(type) || undefined);
  }

  #unresolved(type: JavaType): DataType {
    if (type.reference) this.notes.unresolved.add(type.reference);
    return { kind: 'any', label: labelOf(type), unresolved: true };
  }

  #refer(wanted: Omit<Instance, 'id'>): DataType {
    const { use, settings, groups, parent } = wanted;
    const type = isExpanding(wanted.type, parent)
      ? rawTypeOf(wanted.type.declaration)
      : wanted.type;
    const key = [
      identityOf(type),
      textOf(use),
      settings.namingStrategy,
      settings.dateFormat,
      groups,
    ].join('|');
    let id = this.#ids.get(key);
    if (!id) {
      id = this.#freeId(`java:${signatureOf(type)}`);
      this.#ids.set(key, id);
      this.#pending.push({ ...wanted, id, type });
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

function signatureOf(type: JavaType): string {
  if (!type.declaration && type.arguments.length === 0) return labelOf(type);
  const typeArguments = type.arguments.map(signatureOf).join(',');
  return typeArguments ? `${type.name}<${typeArguments}>` : type.name;
}

function identityOf(type: JavaType): string {
  const typeArguments = type.arguments.map(identityOf).join();
  return `${type.declaration?.file.path}:${type.name}${textOf(type.annotations)}<${typeArguments}>`;
}

function textOf(annotations: TypeUse): string {
  return annotations
    .map(
      (each) =>
        `@${each.name}(${each.arguments.map(({ name, value }) => `${name}=${value.text}`).join()})`,
    )
    .join('');
}

function sizeOf(type: JavaType): number {
  return type.arguments.reduce((size, argument) => size + sizeOf(argument), 1);
}

function isExpanding(type: ProjectType, parent: Instance | undefined): boolean {
  if (type.arguments.length === 0) return false;
  const size = sizeOf(type);
  const smallerSizes = new Set<number>();
  for (let above = parent; above; above = above.parent) {
    if (above.type.declaration !== type.declaration) continue;
    if (sizeOf(above.type) < size) smallerSizes.add(sizeOf(above.type));
  }
  return smallerSizes.size >= MAX_EXPANSIONS;
}
