import { nearest } from '../names/nearest.ts';
import { isApplicationSettings, isBuildFile, type JavaSources } from '../source-files.ts';

/** What an application's build and its `spring.jackson` settings change on the wire. */
export interface JacksonSettings {
  /** The major version; unknown when the project has no build file. */
  version?: 2 | 3;
  namingStrategy?: string;
  /** The pattern for `java.util.Date`. */
  dateFormat?: string;
}

type Entry = [key: string, value: string];

/** Gives the settings for a source file: those of its own module, else of the nearest application that has any. */
export async function readJacksonSettings(
  sources: JavaSources,
): Promise<(path: string) => JacksonSettings> {
  const byModule = new Map<string, Entry[]>();
  for (const path of sources.paths.filter(isApplicationSettings).sort(byPrecedence)) {
    const module = path.replace(/(src\/main\/resources\/|src\/)?(config\/)?[^/]+$/, '');
    const entries = await entriesOf(path, sources.read(path));
    byModule.getOrInsert(module, []).push(...entries);
  }
  const modules = Array.from(byModule, ([path, entries]) => ({ path, ...settingsOf(entries) }));
  const configured = modules.filter((module) => module.namingStrategy ?? module.dateFormat);
  const version = jacksonVersionOf(sources);
  return (path) => {
    const own = modules.filter((module) => path.startsWith(module.path));
    const [innermost] = own.sort((a, b) => b.path.length - a.path.length);
    return { ...(innermost ?? nearest(configured, path)), version };
  };
}

/** Weakest first, as in Spring: `.properties` overrides YAML, and a `config` folder its parent. */
function byPrecedence(a: string, b: string): number {
  const rank = (path: string): number =>
    (/(^|\/)config\/[^/]+$/.test(path) ? 2 : 0) + (path.endsWith('.properties') ? 1 : 0);
  return rank(a) - rank(b) || (a < b ? -1 : 1);
}

/** Jackson 3 by its own name, or Spring Boot 4, which brings it, as Maven and Gradle state it. */
const JACKSON_3 = [
  /\btools\.jackson\b/,
  /spring-boot-(starter-parent|dependencies)(<\/artifactId>\s*<version>|:)[4-9]\./,
  /org\.springframework\.boot["')\s]+version["'(\s]+[4-9]\./,
  /(^|[<\s])spring[.-]?boot([.-]?version)?(>|\s*=\s*["'])[4-9]\./i,
];

function jacksonVersionOf(sources: JavaSources): JacksonSettings['version'] {
  const builds = sources.paths.filter(isBuildFile).map((path) => sources.read(path));
  if (builds.length === 0) return undefined;
  return builds.some((text) => JACKSON_3.some((sign) => sign.test(text))) ? 3 : 2;
}

function settingsOf(entries: Entry[]): JacksonSettings {
  const valueOf = (name: string): string | undefined =>
    entries
      .findLast(([key]) =>
        key.toLowerCase().replace(/[-_]/g, '').match(`^spring\\.jackson2?\\.${name}$`),
      )?.[1]
      .replace(/^\$\{[^:]*:?(.*)\}$/, '$1') || undefined;
  const dateFormat = valueOf('dateformat');
  return {
    namingStrategy: valueOf('propertynamingstrategy'),
    // Spring also takes a class here. The usual one, Jackson's StdDateFormat, writes ISO 8601.
    dateFormat: /^([a-z]\w*\.)+[A-Z]\w*Format\w*$/.test(dateFormat ?? '') ? undefined : dateFormat,
  };
}

/** In the order written. Documents that belong to a profile are left out. */
async function entriesOf(path: string, written: string): Promise<Entry[]> {
  if (!/naming[-_]?strategy|date[-_]?format/i.test(written)) return [];
  const text = written.replaceAll(/\r\n?/g, '\n');
  const documents = path.endsWith('.properties') ? readProperties(text) : await readYaml(text);
  return documents
    .filter(
      (entries) => !entries.some(([key]) => /^spring\.(profiles$|config\.activate)/.test(key)),
    )
    .flat();
}

function readProperties(text: string): Entry[][] {
  return text.split(/^[#!]---\s*$/m).map((document) => {
    const joined = document.replaceAll(/^[ \t]*[#!].*/gm, '').replaceAll(/\\\n[ \t]*/g, '');
    const lines = joined.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=: \t](.*)$/gm);
    return Array.from(lines, ([, key = '', value = '']) => [key, unescaped(value).trim()]);
  });
}

function unescaped(value: string): string {
  return value.replaceAll(/\\(?:u([\da-fA-F]{4}))?/g, (_, code?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : '',
  );
}

async function readYaml(text: string): Promise<Entry[][]> {
  const { isAlias, isMap, isScalar, parseAllDocuments } = await import('yaml');
  return parseAllDocuments(text).map((document) => {
    // An alias may stand inside its own anchor, or multiply.
    const followed = new Set<unknown>();
    function flatten(node: unknown, keys: string[]): Entry[] {
      if (!/^(spring(\.(jackson|profiles|config)|$)|$)/.test(keys.join('.'))) return [];
      if (isAlias(node) && !followed.has(node)) {
        followed.add(node);
        return flatten(node.resolve(document), keys);
      }
      if (isScalar(node))
        return typeof node.value === 'string' ? [[keys.join('.'), node.value]] : [];
      if (!isMap(node)) return [];
      // A map's own keys override those that `<<` brings in.
      return node.items
        .toSorted((a, b) => Number(String(b.key) === '<<') - Number(String(a.key) === '<<'))
        .flatMap(({ key, value }) =>
          flatten(value, String(key) === '<<' ? keys : [...keys, String(key)]),
        );
    }
    return flatten(document.contents, []);
  });
}
