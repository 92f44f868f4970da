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
  for (const path of sources.paths.filter(isApplicationSettings).sort()) {
    const module = path.replace(/(src\/main\/resources\/|src\/)?(config\/)?[^/]+$/, '');
    const entries = await entriesOf(path, sources.read(path));
    byModule.set(module, [...(byModule.get(module) ?? []), ...entries]);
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
      .find(([key]) =>
        key.toLowerCase().replace(/[-_]/g, '').match(`^spring\\.jackson2?\\.${name}$`),
      )?.[1]
      .replace(/^\$\{[^:]*:?(.*)\}$/, '$1') || undefined;
  return { namingStrategy: valueOf('propertynamingstrategy'), dateFormat: valueOf('dateformat') };
}

/** Documents that belong to a profile are left out. */
async function entriesOf(path: string, text: string): Promise<Entry[]> {
  if (!/naming[-_]?strategy|date[-_]?format/i.test(text)) return [];
  if (path.endsWith('.properties')) {
    const [document = ''] = text.split(/^[#!]---\s*$/m, 1);
    const lines = document.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=: \t](.*)$/gm);
    return Array.from(lines, ([, key = '', value = '']) => [
      key,
      value.replaceAll('\\', '').trim(),
    ]);
  }
  const { isMap, isScalar, parseAllDocuments } = await import('yaml');
  const flatten = (node: unknown, keys: string[]): Entry[] => {
    if (isScalar(node)) return typeof node.value === 'string' ? [[keys.join('.'), node.value]] : [];
    if (!isMap(node)) return [];
    return node.items.flatMap(({ key, value }) => flatten(value, [...keys, String(key)]));
  };
  return parseAllDocuments(text)
    .map((document) => flatten(document.contents, []))
    .filter(
      (entries) => !entries.some(([key]) => /^spring\.(profiles$|config\.activate)/.test(key)),
    )
    .flat();
}
