import { posix } from 'node:path';
import type { JavaSources } from '../source-files.ts';
import type { JavaFile, TypeDeclaration } from '../syntax/model.ts';
import type { ParseJava } from '../syntax/parser.ts';

/** What a search of its text tells about a file, which decides whether it is worth parsing. */
interface Source {
  path: string;
  text: string;
  /** The name of the type that the file is named after. */
  name: string;
  packageName: string;
  mentionsConfiqure: boolean;
  typeNames?: Set<string>;
  parsed?: JavaFile;
}

const PACKAGE = /(?:^|\*\/)[ \t\uFEFF]*package\s+([^\s;]+)\s*(?:;|$)/m;
const TYPE_NAME = /\b(?:class|interface|enum|record)\s+(?=([^\s<({]+))/g;

/** Two versions of each path, since an editor reads the saved and the unsaved text in turn. */
const recentSources = new Map<string, Source[]>();

function sourceOf(path: string, text: string): Source {
  const recent = recentSources.get(path) ?? [];
  const source = recent.find((version) => version.text === text) ?? {
    path,
    text,
    name: posix.basename(path, '.java'),
    packageName: PACKAGE.exec(text)?.[1] ?? '',
    mentionsConfiqure: text.includes('Confiqure'),
  };
  const [latest] = recent;
  if (latest !== source) recentSources.set(path, latest ? [source, latest] : [source]);
  return source;
}

function mayDeclare(source: Source, name: string): boolean {
  source.typeNames ??= new Set(
    Array.from(source.text.matchAll(TYPE_NAME), (match) => match[1] ?? ''),
  );
  return source.typeNames.has(name);
}

/** Finds a project's files by package and name, and parses each only when it is asked for. */
export class SourceIndex {
  readonly #parse: ParseJava;
  readonly #byPath = new Map<string, Source>();
  readonly #byPackage = new Map<string, Source[]>();
  readonly #byName = new Map<string, Source[]>();

  constructor(sources: JavaSources, parse: ParseJava) {
    this.#parse = parse;
    for (const path of sources.paths.filter((each) => each.endsWith('.java')).sort()) {
      const source = sourceOf(path, sources.read(path));
      this.#byPath.set(path, source);
      addTo(this.#byPackage, source.packageName, source);
      addTo(this.#byName, source.name, source);
    }
  }

  file(path: string): JavaFile | undefined {
    const source = this.#byPath.get(path);
    return source && this.#parsed(source);
  }

  /** The files that mention Confiqure, by path. */
  entryFiles(): JavaFile[] {
    return [...this.#byPath.values()]
      .filter((source) => source.mentionsConfiqure)
      .map((source) => this.#parsed(source));
  }

  /** The files of a package that are named after the type, else those that seem to declare it. */
  filesDeclaring(packageName: string, name: string): JavaFile[] {
    const named = this.#byName.get(name)?.filter((source) => source.packageName === packageName);
    const sources = named?.length
      ? named
      : (this.#byPackage.get(packageName) ?? []).filter((source) => mayDeclare(source, name));
    return sources.map((source) => this.#parsed(source));
  }

  /** The top-level types of that name, in any package, that have a file of their own. */
  typesNamed(name: string): TypeDeclaration[] {
    return (this.#byName.get(name) ?? [])
      .flatMap((source) => this.#parsed(source).types)
      .filter((type) => type.name === name);
  }

  #parsed(source: Source): JavaFile {
    return (source.parsed ??= this.#parse(source.path, source.text));
  }
}

function addTo(groups: Map<string, Source[]>, key: string, source: Source): void {
  const group = groups.get(key);
  if (group) group.push(source);
  else groups.set(key, [source]);
}
