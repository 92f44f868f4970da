import { haveSameItems } from '../same-items.ts';
import { memoised } from '../../contract/memo.ts';
import type { JavaFile, TypeDeclaration, Variable } from '../syntax/model.ts';
import { headOf, simpleNameOf, supertypesOf } from '../syntax/queries.ts';
import { nearest } from './nearest.ts';
import type { SourceIndex } from './source-index.ts';

/** Where a name stands: in the body of a type, or at the top of a file. */
export type Scope = TypeDeclaration | JavaFile;

export interface FoundField {
  field: Variable;
  owner: TypeDeclaration;
}

export function fileOf(scope: Scope): JavaFile {
  return 'file' in scope ? scope.file : scope;
}

/** The scope of a type's annotations and supertypes, which do not see its members. */
export function headerScopeOf(type: TypeDeclaration): Scope {
  return type.outer ?? type.file;
}

export function enclosingTypesOf(scope: Scope | undefined): TypeDeclaration[] {
  return scope && 'file' in scope ? [scope, ...enclosingTypesOf(scope.outer)] : [];
}

const singleImportsOf = memoised(
  ({ imports }: JavaFile) =>
    new Map(
      imports.filter(({ isWildcard }) => !isWildcard).map(({ name }) => [simpleNameOf(name), name]),
    ),
);

/** The name that a single import gives to the first part of `name`, with the other parts. */
export function importedName(name: string, file: JavaFile): string | undefined {
  const head = headOf(name);
  const imported = singleImportsOf(file).get(head);
  return imported && imported + name.slice(head.length);
}

/** Whether another resolver gives the same answer. */
type Answer = (other: Resolver) => boolean;

/** Resolves names to the project's own declarations, in javac's order. */
export class Resolver {
  /** The files that lookups have led to. */
  readonly reached: Set<JavaFile> = new Set();
  readonly #index: SourceIndex;
  readonly #found = new Map<Scope, Map<string, TypeDeclaration | undefined>>();
  readonly #lineages = new Map<TypeDeclaration, TypeDeclaration[]>();
  #answers?: Answer[];

  constructor(index: SourceIndex) {
    this.#index = index;
  }

  /** Runs `work`, and gives a test of whether a later resolver would tell it all the same. */
  watch<Result>(work: () => Result): [Result, Answer] {
    const answers: Answer[] = (this.#answers = []);
    const result = work();
    this.#answers = undefined;
    return [result, (other) => answers.every((agrees) => agrees(other))];
  }

  /** Undefined for a library's type, as for one that does not exist. */
  findType(name: string, scope: Scope): TypeDeclaration | undefined {
    const found = this.#found.getOrInsertComputed(scope, () => new Map());
    if (!found.has(name)) {
      // Set first, so that a cycle of supertypes or imports ends.
      found.set(name, undefined);
      found.set(name, this.#lookUp(name, scope));
    }
    const type = found.get(name);
    this.#answers?.push((other) => other.findType(name, scope) === type);
    return type;
  }

  /** A field by its simple or qualified name, static imports included. */
  findField(name: string, scope: Scope): FoundField | undefined {
    const found = this.#field(name, scope);
    this.#answers?.push((other) => other.findField(name, scope)?.field === found?.field);
    return found;
  }

  #field(name: string, scope: Scope): FoundField | undefined {
    const simpleName = simpleNameOf(name);
    const owners =
      simpleName === name
        ? this.#ownersInScope(name, scope)
        : [this.findType(name.slice(0, -simpleName.length - 1), scope)];
    for (const owner of owners.flatMap((type) => (type ? this.lineageOf(type) : []))) {
      const field = owner.fields.find((each) => each.name === simpleName);
      if (field) return { field, owner };
    }
    return undefined;
  }

  /** A type, then its supertypes in the project, the nearest first. */
  lineageOf(type: TypeDeclaration): TypeDeclaration[] {
    let lineage = this.#lineages.get(type);
    if (!lineage) {
      this.#lineages.set(type, [type]);
      const inherited = supertypesOf(type).flatMap(({ name }) => {
        const supertype = this.findType(name, headerScopeOf(type));
        return supertype ? this.lineageOf(supertype) : [];
      });
      this.#lineages.set(type, (lineage = [...new Set([type, ...inherited])]));
    }
    this.#answers?.push((other) => haveSameItems(other.lineageOf(type), lineage));
    return lineage;
  }

  #ownersInScope(name: string, scope: Scope): (TypeDeclaration | undefined)[] {
    const file = fileOf(scope);
    const imported = file.imports
      .filter((each) => each.isStatic && (each.isWildcard || simpleNameOf(each.name) === name))
      .sort((a, b) => Number(a.isWildcard) - Number(b.isWildcard))
      .map((each) => (each.isWildcard ? each.name : each.name.slice(0, -name.length - 1)));
    return [...enclosingTypesOf(scope), ...imported.map((owner) => this.#qualified(owner, file))];
  }

  #lookUp(name: string, scope: Scope): TypeDeclaration | undefined {
    if (name.includes('.')) {
      const [head = '', ...members] = name.split('.');
      const outer = this.findType(head, scope);
      return outer ? this.#descend(outer, members) : this.#qualified(name, fileOf(scope));
    }
    if (!('file' in scope)) return this.#inFile(name, scope);
    return this.#memberType(scope, name) ?? this.findType(name, headerScopeOf(scope));
  }

  #inFile(name: string, file: JavaFile): TypeDeclaration | undefined {
    const own = file.types.find((type) => type.name === name);
    if (own) return own;
    const imported = importedName(name, file);
    if (imported) return this.#qualified(imported, file);
    let found = this.#topLevel(file.packageName, name, file);
    for (const each of file.imports) {
      if (each.isWildcard) found ??= this.#qualified(`${each.name}.${name}`, file);
    }
    return found;
  }

  #qualified(name: string, from: JavaFile): TypeDeclaration | undefined {
    for (let dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      const rest = name.slice(dot + 1);
      const type = this.#topLevel(name.slice(0, dot), headOf(rest), from);
      if (type) return this.#descend(type, rest.split('.').slice(1));
    }
    return undefined;
  }

  #topLevel(packageName: string, name: string, from: JavaFile): TypeDeclaration | undefined {
    const typeIn = (file: JavaFile): TypeDeclaration | undefined =>
      file.types.find((type) => type.name === name);
    // A file too broken to show its type still counts as reached, so that its fault is reported.
    const candidates = this.#index
      .filesDeclaring(packageName, name)
      .filter((file) => typeIn(file) ?? `/${file.path}`.endsWith(`/${name}.java`));
    const file = nearest(candidates, from.path);
    if (file) this.reached.add(file);
    return file && typeIn(file);
  }

  #descend(outer: TypeDeclaration, names: string[]): TypeDeclaration | undefined {
    return names.reduce<TypeDeclaration | undefined>(
      (type, name) => type && this.#memberType(type, name),
      outer,
    );
  }

  #memberType(type: TypeDeclaration, name: string): TypeDeclaration | undefined {
    const own = type.memberTypes.find((member) => member.name === name);
    if (own || supertypesOf(type).length === 0) return own;
    return this.lineageOf(type)
      .flatMap((owner) => owner.memberTypes)
      .find((member) => member.name === name && !member.modifiers.includes('private'));
  }
}
