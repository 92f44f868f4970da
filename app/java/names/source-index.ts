import { groupBy } from '../groups.ts';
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
  typeNames?: string[];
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
    name: path.slice(path.lastIndexOf('/') + 1, -'.java'.length),
    packageName: PACKAGE.exec(text)?.[1] ?? '',
    mentionsConfiqure: text.includes('Confiqure'),
  };
  const [latest] = recent;
  if (latest !== source) recentSources.set(path, latest ? [source, latest] : [source]);
  return source;
}

/** The words that follow `class` and the like, so every type that the file may declare. */
function typeNamesOf(source: Source): string[] {
  return (source.typeNames ??= Array.from(
    source.text.matchAll(TYPE_NAME),
    ([, name = '']) => name,
  ));
}

/** Finds a project's files by package and name, and parses each only when it is asked for. */
export class SourceIndex {
  readonly #parse: ParseJava;
  readonly #byPath: Map<string, Source>;
  readonly #byPackage: Map<string, Source[]>;
  readonly #byName: Map<string, Source[]>;
  readonly #declaredNames = new Map<string, Set<string>>();

  constructor(sources: JavaSources, parse: ParseJava) {
    const paths = sources.paths.filter((path) => path.endsWith('.java')).sort();
    const all = paths.map((path) => sourceOf(path, sources.read(path)));
    this.#parse = parse;
    this.#byPath = new Map(all.map((source) => [source.path, source]));
    this.#byPackage = groupBy(all, ({ packageName }) => packageName);
    this.#byName = groupBy(all, ({ name }) => name);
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
    const sources = named?.length ? named : this.#secondarySources(packageName, name);
    return sources.map((source) => this.#parsed(source));
  }

  /** The top-level types of that name, in any package, that have a file of their own. */
  typesNamed(name: string): TypeDeclaration[] {
    return (this.#byName.get(name) ?? [])
      .flatMap((source) => this.#parsed(source).types)
      .filter((type) => type.name === name);
  }

  /** Most names that get here are the JDK's, so one set for the package turns them away. */
  #secondarySources(packageName: string, name: string): Source[] {
    const sources = this.#byPackage.get(packageName);
    if (!sources) return [];
    const names = this.#declaredNames.get(packageName) ?? new Set(sources.flatMap(typeNamesOf));
    this.#declaredNames.set(packageName, names);
    return names.has(name) ? sources.filter((source) => typeNamesOf(source).includes(name)) : [];
  }

  #parsed(source: Source): JavaFile {
    return (source.parsed ??= this.#parse(source.path, source.text));
  }
}
