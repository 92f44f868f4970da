import type { JsonObject } from '../../../json/value.ts';
import { SdkError } from '../../sdk-error.ts';
import type { Context } from '../context.ts';
import { ranked, snippetOf } from '../matching.ts';

const MAX_RESULTS = { usual: 10, cap: 50 };
const MAX_PAGE_LENGTH = { usual: 10_000, cap: 100_000 };

/** The answer that every connector's search gives, with its hits under `key`. */
export function searchAmong<Item>(
  { input }: Context,
  key: string,
  items: Item[],
  textOf: (item: Item) => string,
  show: (item: Item) => JsonObject,
): JsonObject {
  const query = input.text('query');
  const most = input.count('max_results', MAX_RESULTS.usual, MAX_RESULTS.cap);
  const hits = ranked(items, query, textOf).slice(0, most).map(show);
  return { query, count: hits.length, [key]: hits };
}

export function linkTo(app: string, id: string): string {
  return `https://sandbox.invalid/${app}/${encodeURIComponent(id)}`;
}

export function searchDrive(context: Context): JsonObject {
  return searchAmong(
    context,
    'files',
    context.state.all('drive'),
    ({ name, text }) => `${name} ${text}`,
    ({ id, name, mimeType, modifiedTime }) => ({
      name,
      mimeType,
      modifiedTime,
      webViewLink: linkTo('drive', id),
    }),
  );
}

export function searchNotes(context: Context): JsonObject {
  return searchAmong(
    context,
    'notes',
    context.state.all('notes'),
    ({ title, text }) => `${title} ${text}`,
    ({ id, title, lastEdited }) => ({ title, url: linkTo('notion', id), lastEdited }),
  );
}

export function searchWeb(context: Context): JsonObject {
  return searchAmong(
    context,
    'results',
    context.state.all('pages'),
    ({ title, content }) => `${title} ${content}`,
    ({ id, title, content }) => ({ title, snippet: snippetOf(content), url: id }),
  );
}

export function fetchPage({ input, state }: Context): JsonObject {
  const url = input.text('url');
  const bare = (address: string): string => address.trim().replace(/\/?(#.*)?$/, '');
  const page = state.all('pages').find(({ id }) => bare(id) === bare(url));
  if (!page) throw new SdkError('TOOL_ERROR', 'The sandbox has no page at that address.', 'url');
  const letters = Array.from(page.content);
  const most = input.count('max_length', MAX_PAGE_LENGTH.usual, MAX_PAGE_LENGTH.cap);
  return {
    url,
    title: page.title,
    content: letters.slice(0, most).join(''),
    content_type: 'text/plain',
    status_code: 200,
    truncated: letters.length > most,
  };
}
