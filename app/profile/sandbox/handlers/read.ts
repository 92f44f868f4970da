import type { JsonObject } from '../../../json/value.ts';
import { CONNECTORS } from '../../options.ts';
import { SECTIONS } from '../../tools/memory.ts';
import type { Context } from '../context.ts';
import { ranked, sentencesOf, snippetOf } from '../matching.ts';
import {
  hitOf,
  isFromSource,
  isInBox,
  labelOf,
  nameOf,
  suppressionTest,
  visibleMemories,
} from '../memories.ts';
import type { Memory } from '../records.ts';

const PAGE_SIZE = 10;
const SEARCH_LIMIT = { usual: 10, cap: 50 };
const OVERVIEW_MEMORIES = 3;

export function readProfile(context: Context): JsonObject {
  const { input, isLinked } = context;
  const { memories, hidden } = visibleMemories(context);
  const access = { linked: isLinked, filtered: hidden.length > 0, hidden_sources: hidden };
  const box = input.optional('box');
  if (box) return { ...pageOf(box, memories, context), ...access };

  const all = sectionsOf(memories, context);
  const asked = input.list('sections');
  const sections = SECTIONS.filter((name) => asked.length === 0 || asked.includes(name));
  const index = {
    boxes: countsOf(memories.map((memory) => memory.box)),
    sources: countsOf(memories.map((memory) => memory.source)),
  };
  return {
    ...Object.fromEntries(sections.map((name) => [name, all[name]])),
    ...(asked.length === 0 && index),
    ...access,
  };
}

function pageOf(box: string, memories: Memory[], { input }: Context): JsonObject {
  const page = input.count('page', 1);
  const since = input.optional('since') ? input.time('since').slice(0, 10) : '';
  const inBox = memories.filter((memory) => isInBox(memory, box) && memory.saved_on >= since);
  const shown = inBox.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return {
    box,
    page,
    page_size: PAGE_SIZE,
    total: inBox.length,
    has_more: page * PAGE_SIZE < inBox.length,
    latest: inBox[0]?.saved_on,
    memories: shown.map((memory) => hitOf(memory, input.optional('detail') === 'full')),
  };
}

function sectionsOf(memories: Memory[], context: Context): JsonObject {
  const { state, switches, isLinked } = context;
  const isSuppressed = suppressionTest(context);
  const kept = (texts: string[]): string[] => texts.filter((text) => !isSuppressed(text));
  const person = isLinked ? state.get('person', 'me') : undefined;
  const identity = Object.entries(person?.identity ?? {}).flatMap(([key, value]) => {
    if (Array.isArray(value)) return [[key, kept(value)]];
    return isSuppressed(value) ? [] : [[key, value]];
  });
  return {
    identity: Object.fromEntries(identity),
    preferences: kept(person?.preferences ?? []),
    integrations: Object.fromEntries(
      CONNECTORS.map((app) => [app, { connected: isLinked && switches[`connection.${app}`] }]),
    ),
    imports: shelfOf(memories, 'imports/'),
    agents: shelfOf(memories, 'agents/'),
    summary: kept(sentencesOf(person?.summary ?? '')).join(' '),
  };
}

function shelfOf(memories: Memory[], prefix: string): JsonObject {
  const sources = new Set(memories.map(({ source }) => source));
  const entries = [...sources]
    .filter((source) => source.startsWith(prefix))
    .map((source) => {
      const own = memories.filter((memory) => memory.source === source);
      const latest = own
        .slice(0, OVERVIEW_MEMORIES)
        .map(({ id, text, saved_on }) => ({ id, content: snippetOf(text), saved_on }));
      return [nameOf(source), { name: nameOf(source), memory_count: own.length, memories: latest }];
    });
  return Object.fromEntries(entries);
}

function countsOf(ids: string[]): { id: string; count: number }[] {
  return [...new Set(ids)]
    .toSorted()
    .map((id) => ({ id, count: ids.filter((other) => other === id).length }));
}

export function searchProfile(context: Context): JsonObject {
  const { input } = context;
  const [source, box] = [input.optional('source'), input.optional('box')];
  const [from, to] = [input.day('from'), input.day('to')];
  const limit = input.count('limit', SEARCH_LIMIT.usual, SEARCH_LIMIT.cap);
  const { memories, hidden } = visibleMemories(context);
  const candidates = memories.filter(
    (memory) =>
      (!source || isFromSource(memory.source, source)) &&
      (!box || isInBox(memory, box)) &&
      (!from || memory.saved_on >= from) &&
      (!to || memory.saved_on <= to),
  );
  const matched = ranked(
    candidates,
    input.optional('query') ?? '*',
    (one) => `${one.text} ${one.box}`,
  );
  const returned = matched.slice(0, limit);
  const visible = [...new Set(memories.map((memory) => memory.source))];
  const counts = countsOf(matched.map((memory) => memory.source)).map(({ id, count }) => [
    labelOf(id),
    { matched: count, returned: returned.filter((memory) => memory.source === id).length },
  ]);
  return {
    results: returned.map((memory) => ({
      ...hitOf(memory, input.optional('detail') === 'full'),
      score: memory.score,
    })),
    truncated: matched.length > limit,
    visible_sources: visible.map(labelOf),
    source_counts: Object.fromEntries(counts),
    diagnostic: diagnosticOf(matched.length, limit, source, { visible, hidden }),
  };
}

function diagnosticOf(
  matches: number,
  limit: number,
  source: string | undefined,
  { visible, hidden }: { visible: string[]; hidden: string[] },
): JsonObject {
  const isAsked = (one: string): boolean => !source || isFromSource(one, source);
  if (matches > limit)
    return { status: 'truncated', message: `${limit} of ${matches} matches are shown.` };
  if (hidden.some(isAsked)) {
    const status = matches > 0 ? 'partial_results' : 'filtered_by_permissions';
    return { status, message: 'The user keeps some sources from this agent.' };
  }
  if (matches > 0) return { status: 'ok', message: 'Every match is shown.' };
  return source && !visible.some(isAsked)
    ? { status: 'source_not_found', message: 'The profile has no such source.' }
    : { status: 'no_matches', message: 'No memory matches.' };
}
