import { tryParseJson } from '../../../json/parse.ts';
import { isJsonObject, stringifyJson } from '../../../json/value.ts';
import type { JsonObject } from '../../../json/value.ts';
import { invalidInput, SdkError } from '../../sdk-error.ts';
import type { Context } from '../context.ts';
import { ranked, snippetOf } from '../matching.ts';
import { ownSource } from '../memories.ts';
import type { RecordOf } from '../records.ts';

type File = RecordOf<'files'>;

const LIST_LIMIT = { usual: 100, cap: 1000 };
const SEARCH_LIMIT = { usual: 10, cap: 50 };

/** With one slash before each name, so the root is the empty string. */
function tidyPath(path: string = '/'): string {
  const names = path.split('/').filter((name) => name && name !== '.');
  if (names.includes('..')) throw invalidInput('A path must not hold "..".', 'path');
  return names.map((name) => `/${name}`).join('');
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

function isOtherAgents(path: string, context: Context): boolean {
  return isWithin(path, '/agents') && !isWithin(path, `/${ownSource(context)}`);
}

function filesWithin(folder: string, context: Context): File[] {
  const seesOthers = context.isLinked && context.switches['permission.agents'];
  return context.state
    .all('files')
    .filter(({ id }) => isWithin(id, folder) && (seesOthers || !isOtherAgents(id, context)))
    .toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

function pathToChange(context: Context): string {
  const path = tidyPath(context.input.text('path'));
  if (path === '') throw invalidInput('The root cannot be written or deleted.', 'path');
  if (isOtherAgents(path, context))
    throw new SdkError('ACCESS_DENIED', 'Under /agents, an agent changes only its own folder.');
  return path;
}

function tokensOf(content: string): number {
  return Math.ceil(content.length / 4);
}

export function readFile(context: Context): JsonObject {
  const path = tidyPath(context.input.text('path'));
  const files = filesWithin(path, context);
  if (files.length === 0) throw new SdkError('NOT_FOUND', 'There is no such file.', 'path');
  const file = files.find(({ id }) => id === path);
  const { content = '', type = 'ref' } = file ?? {};
  const tokens = tokensOf(content);
  return { path: path || '/', content, type, metadata: {}, tokens, is_directory: !file };
}

export function writeFile(context: Context): JsonObject {
  const { input, state, now } = context;
  const path = pathToChange(context);
  const clash = state
    .all('files')
    .find(({ id }) => id !== path && (isWithin(id, path) || isWithin(path, id)));
  if (clash) throw invalidInput(`${path} and ${clash.id} cannot both be files.`, 'path');
  const old = state.get('files', path);
  const mode = input.optional('mode') ?? 'overwrite';
  // The SDK fills in `markdown` for a missing type, so a change keeps the type that the file has.
  const kept = mode === 'overwrite' ? undefined : old;
  const type = kept?.type ?? (input.optional('type') === 'json' ? 'json' : 'markdown');
  const given = input.values.content;
  if (typeof given !== 'string') throw invalidInput('content is missing.', 'content');
  const content = kept ? combined(kept, given, mode) : given;
  if (type === 'json' && tryParseJson(content) === undefined)
    throw invalidInput('The file would not be JSON.', 'content');
  state.put('files', { id: path, type, content, updated_at: now });
  return { path, created: !old, tokens: tokensOf(content) };
}

function combined({ type, content }: File, added: string, mode: string): string {
  if (type === 'markdown' || mode === 'append') return content + added;
  const [old, next] = [tryParseJson(content), tryParseJson(added)];
  if (isJsonObject(old) && isJsonObject(next)) return stringifyJson({ ...old, ...next });
  throw invalidInput('Only JSON objects can be merged.', 'content');
}

export function listFiles(context: Context): JsonObject {
  const { input } = context;
  const folder = tidyPath(input.optional('path'));
  const depth = input.count('depth', 1);
  const entries = new Map<string, JsonObject>();
  for (const { id, type, updated_at } of filesWithin(folder, context)) {
    let path = folder;
    for (const name of id.slice(folder.length).split('/').slice(1).slice(0, depth)) {
      path += `/${name}`;
      entries.set(path, { path, type: path === id ? type : 'directory', metadata: {}, updated_at });
    }
  }
  const most = input.count('limit', LIST_LIMIT.usual, LIST_LIMIT.cap);
  const shown = [...entries.values()].slice(0, most);
  return { entries: shown, count: shown.length };
}

export function searchFiles(context: Context): JsonObject {
  const { input } = context;
  const files = filesWithin(tidyPath(input.optional('path')), context);
  const results = ranked(files, input.text('query'), ({ id, content }) => `${id} ${content}`)
    .slice(0, input.count('limit', SEARCH_LIMIT.usual, SEARCH_LIMIT.cap))
    .map(({ id, type, score, content }) => ({
      path: id,
      type,
      score,
      snippet: snippetOf(content),
    }));
  return { results, count: results.length };
}

export function deleteFiles(context: Context): JsonObject {
  const files = filesWithin(pathToChange(context), context);
  for (const { id } of files) context.state.remove('files', id);
  return { deleted: files.length };
}
