import type { JsonObject } from '../../json/value.ts';
import type { Context } from './context.ts';
import { holdsPhrase, snippetOf } from './matching.ts';
import type { Memory } from './records.ts';

export function ownSource({ agent }: Context): string {
  return `agents/${agent}`;
}

/** Tells content that the user has asked to have forgotten. */
export function suppressionTest({ state }: Context): (text: string) => boolean {
  const phrases = state.all('suppressed');
  return (text) => phrases.some((phrase) => holdsPhrase(text, phrase.text));
}

/** What the acting agent may see, newest first, and the sources that are kept from it. */
export function visibleMemories(context: Context): { memories: Memory[]; hidden: string[] } {
  const { state, switches, isLinked } = context;
  const isSuppressed = suppressionTest(context);
  const isPermitted = ({ source }: Memory): boolean =>
    source === ownSource(context) ||
    (isLinked &&
      switches[source.startsWith('agents/') ? 'permission.agents' : 'permission.imports']);
  const all = state
    .all('memories')
    .filter(({ text }) => !isSuppressed(text))
    .toReversed()
    .toSorted((a, b) => b.saved_on.localeCompare(a.saved_on));
  // An unlinked user has no other sources, so there are none to name.
  const hidden = isLinked ? all.filter((memory) => !isPermitted(memory)) : [];
  return {
    memories: all.filter(isPermitted),
    hidden: [...new Set(hidden.map(({ source }) => source))],
  };
}

export function isInBox({ box, source }: Memory, id: string): boolean {
  return box === id || source === id;
}

/** A bare name matches both shelves. */
export function isFromSource(source: string, filter: string): boolean {
  const wanted = filter
    .trim()
    .toLowerCase()
    .replace(/^import:/, 'imports/');
  return source === wanted || nameOf(source) === wanted;
}

export function nameOf(source: string): string {
  return source.slice(source.indexOf('/') + 1);
}

/** `tempo` for an agent, `import:chatgpt` for an import. */
export function labelOf(source: string): string {
  return source.startsWith('imports/') ? `import:${nameOf(source)}` : nameOf(source);
}

export function pathOf({ source, saved_on, id }: Memory): string {
  return `/${source}/memories/${saved_on}/${id}`;
}

export function hitOf(memory: Memory, isFull: boolean): JsonObject {
  const { id, text, source, saved_on, box, kind, import_id, reply_to, resolves } = memory;
  const compact = {
    id,
    text: isFull ? text : snippetOf(text),
    snippet: snippetOf(text),
    source: labelOf(source),
    written_by: memory.written_by ?? nameOf(source),
    saved_on,
    created_at: saved_on,
  };
  if (!isFull) return compact;
  return {
    ...compact,
    path: pathOf(memory),
    markers: kind ? [kind] : [],
    provenance: { source, box, import_id, reply_to, resolves },
  };
}
