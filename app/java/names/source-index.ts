import { haveSameItems } from '../same-items.ts';
import { memoised } from '../../contract/memo.ts';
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
  otherNames?: string[];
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

/** The other words that follow `class` and the like, so every further type that the file may declare. */
function otherNamesOf(source: Source): string[] {
  source.otherNames ??= [
    ...new Set(Array.from(source.text.matchAll(TYPE_NAME), ([, name = '']) => name)),
  ].filter((name) => name !== source.name);
  return source.otherNames;
}

/** A package's files by the types that they may declare. A file named after a type wins. */
const declarersOf = memoised((sources: Source[]) => {
  const declarers = Map.groupBy(sources, ({ name }) => name);
  for (const source of sources) {
    for (const name of otherNamesOf(source)) {
      const others = declarers.get(name) ?? [];
      if (others[0]?.name !== name) declarers.set(name, [...others, source]);
    }
  }
  return declarers;
});

let recentPackages = new Map<string, Source[]>();

/** A package whose files have not changed keeps its list, and so what is known about it. */
function packagesOf(sources: Source[]): Map<string, Source[]> {
  const packages = Map.groupBy(sources, ({ packageName }) => packageName);
  for (const [name, members] of packages) {
    const recent = recentPackages.get(name);
    if (recent && haveSameItems(recent, members)) packages.set(name, recent);
  }
  return (recentPackages = packages);
}

/** Finds a project's files by package and name, and parses each only when it is asked for. */
export class SourceIndex {
  readonly #parse: ParseJava;
  readonly #byPath: Map<string, Source>;
  readonly #byPackage: Map<string, Source[]>;
  #byName?: Map<string, Source[]>;

  constructor(sources: JavaSources, parse: ParseJava) {
    const paths = sources.paths.filter((path) => path.endsWith('.java')).sort();
    const all = paths.map((path) => sourceOf(path, sources.read(path)));
    this.#parse = parse;
    this.#byPath = new Map(all.map((source) => [source.path, source]));
    this.#byPackage = packagesOf(all);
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
    const members = this.#byPackage.get(packageName);
    const sources = members && declarersOf(members).get(name);
    return sources?.map((source) => this.#parsed(source)) ?? [];
  }

  /** The top-level types of that name, in any package, that have a file of their own. */
  typesNamed(name: string): TypeDeclaration[] {
    this.#byName ??= Map.groupBy(this.#byPath.values(), (source) => source.name);
    return (this.#byName.get(name) ?? [])
      .flatMap((source) => this.#parsed(source).types)
      .filter((type) => type.name === name);
  }

  #parsed(source: Source): JavaFile {
    return (source.parsed ??= this.#parse(source.path, source.text));
  }
}
