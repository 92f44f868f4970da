import { posix } from 'node:path';
import picomatch from 'picomatch';
import { parseJson } from '../../json/parse.ts';
import { isJsonObject, type JsonObject } from '../../json/value.ts';
import { UserError } from '../../user-error.ts';
import { type JavaSources, PUSH_CONFIG_FILE } from '../source-files.ts';

/** Which Java files the vendor's scan reads, by `confiqure.config.json` or its defaults. */
export interface PushSelection {
  /** Why the scan skips a file, as a clause; undefined when it reads it. */
  omissionOf(path: string): string | undefined;
  /** What is wrong with the configuration file, whose defaults then apply. */
  fault?: UserError;
}

const DEFAULTS = {
  scanPaths: ['src/**', 'lib/**', 'app/**'],
  ignore: 'node_modules .git target build dist .nuxt .output .venv __pycache__ bin obj'.split(' '),
};

export function readPushSelection(sources: JavaSources): PushSelection {
  try {
    const text = sources.paths.includes(PUSH_CONFIG_FILE) ? sources.read(PUSH_CONFIG_FILE) : '{}';
    const config = parseJson(text);
    if (!isJsonObject(config)) throw new UserError('it must hold a JSON object');
    return selectionOf(config);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...selectionOf({}), fault: error };
  }
}

function selectionOf(config: JsonObject): PushSelection {
  const scanPaths = listOf(config, 'scanPaths');
  const scanned = scanPaths.map(below);
  const ignored = listOf(config, 'ignore').map((name) => ({ name, holds: belowAny(name) }));
  const { languages } = config;
  const hasJava = !isJsonObject(languages) || JSON.stringify(languages).includes('".java"');

  function findOmission(folder: string): string | undefined {
    if (!hasJava) return '"languages" has no entry for .java';
    if (!scanned.some((holds) => holds(folder))) {
      return `it is outside the scan paths (${scanPaths.join(', ')})`;
    }
    const name = ignored.find(({ holds }) => holds(folder))?.name;
    return name && `folders called "${name}" are ignored at any depth`;
  }
  const omissions = new Map<string, string | undefined>();
  return {
    omissionOf(path) {
      const folder = path.slice(0, path.lastIndexOf('/') + 1);
      if (!omissions.has(folder)) omissions.set(folder, findOmission(folder));
      return omissions.get(folder);
    },
  };
}

function listOf(config: JsonObject, key: keyof typeof DEFAULTS): string[] {
  const list = config[key] ?? DEFAULTS[key];
  if (Array.isArray(list) && list.every((item) => typeof item === 'string')) return list;
  throw new UserError(`"${key}" must be a list of strings`);
}

const GLOB_SYNTAX = /[*?[{(]/;

/** `folder` is empty or ends in a slash. */
type FolderTest = (folder: string) => boolean;

function below(glob: string): FolderTest {
  const base = posix.normalize(`${glob}/`).replace(/^\.\/|(\*\*\/)+$/g, '');
  if (!GLOB_SYNTAX.test(base)) return (folder) => folder.startsWith(base);
  const matches = picomatch(`${base}**/*.java`);
  return (folder) => matches(`${folder}A.java`);
}

function belowAny(glob: string): FolderTest {
  return GLOB_SYNTAX.test(glob)
    ? below(`**/${glob}`)
    : (folder) => `/${folder}`.includes(`/${glob}/`);
}
