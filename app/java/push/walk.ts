import { memoised } from '../../contract/memo.ts';
import { importedName } from '../names/resolver.ts';
import type { SourceIndex } from '../names/source-index.ts';
import type { JavaFile, TypeDeclaration, TypeReference } from '../syntax/model.ts';
import { headOf, referencesIn, supertypesOf, typesIn } from '../syntax/queries.ts';
import type { PushSelection } from './selection.ts';

/** The names that the walk follows from a type. Of repeats, the last decides the order of visits. */
const followedNamesOf = memoised((type: TypeDeclaration) => {
  const fields = type.kind === 'class' || type.kind === 'record' ? type.fields : [];
  const references = [...supertypesOf(type), ...fields.map((field) => field.type)];
  const names = references.flatMap(referencesIn).map(({ name }) => name);
  return [...new Set(names.reverse())].reverse();
});

/**
 * The vendor's walk from types to the files that a push uploads with them. Its order and its blind
 * spots are kept, because both decide the manifest's hashes: it reads one top-level type of each
 * file, and takes a nested type for the first top-level one.
 */
export class PushWalk {
  readonly #index: SourceIndex;
  readonly #selection: PushSelection;
  readonly #foundIn = memoised((_file: JavaFile) => new Map<string, TypeDeclaration[]>());
  readonly #successorsOf = memoised((type: TypeDeclaration) =>
    followedNamesOf(type).flatMap((name) => this.#lookUp(name, type.file)),
  );

  constructor(index: SourceIndex, selection: PushSelection) {
    this.#index = index;
    this.#selection = selection;
  }

  /** The paths that are reached from the types, in the order of the visits. */
  pathsFrom(start: TypeDeclaration[]): string[] {
    const visited = new Set<string>();
    const stack = [...start];
    for (let type = stack.pop(); type; type = stack.pop()) {
      if (visited.has(type.file.path)) continue;
      visited.add(type.file.path);
      stack.push(...this.#successorsOf(type));
    }
    return [...visited];
  }

  /** The top-level types that references, with their type arguments, stand for. */
  typesOf(references: TypeReference[], from: JavaFile): TypeDeclaration[] {
    return references.flatMap(referencesIn).flatMap(({ name }) => this.#lookUp(name, from));
  }

  #lookUp(name: string, from: JavaFile): TypeDeclaration[] {
    return this.#foundIn(from).getOrInsertComputed(name, () => this.#search(name, from));
  }

  #search(name: string, from: JavaFile): TypeDeclaration[] {
    const head = headOf(name);
    const qualified = head === name ? [] : this.#byLongestPrefix(name);
    if (qualified.length > 0) return qualified;
    if (typesIn(from).some((type) => type.name === head)) {
      const own = from.types.filter((type) => type.name === head);
      return (own.length > 0 ? own : from.types).slice(0, 1);
    }
    const imported = importedName(head, from);
    if (imported) return this.#byLongestPrefix(imported);
    const siblings = this.#inPackage(from.packageName, head);
    if (siblings.length > 0) return siblings;
    const onDemand = from.imports
      .filter(({ isWildcard }) => isWildcard)
      .flatMap((wildcard) => this.#inPackage(wildcard.name, head));
    return onDemand.length > 0 ? onDemand : this.#selected(this.#index.typesNamed(head));
  }

  #byLongestPrefix(name: string): TypeDeclaration[] {
    for (let end = name.length; end > 0;) {
      const dot = name.lastIndexOf('.', end - 1);
      const types = this.#inPackage(name.slice(0, Math.max(dot, 0)), name.slice(dot + 1, end));
      if (types.length > 0) return types;
      end = dot;
    }
    return [];
  }

  #inPackage(packageName: string, name: string): TypeDeclaration[] {
    const files = this.#index.filesDeclaring(packageName, name);
    if (files.length === 0) return [];
    return this.#selected(files.flatMap((file) => file.types).filter((type) => type.name === name));
  }

  #selected(types: TypeDeclaration[]): TypeDeclaration[] {
    return types.filter(({ file }) => !this.#selection.omissionOf(file.path));
  }
}
