import { isJsonObject } from '../../../json/value.ts';
import type { JsonObject } from '../../../json/value.ts';
import { commitPacket } from '../../commit-packet.ts';
import { invalidInput } from '../../sdk-error.ts';
import { checkOneSelector } from '../../sdk.ts';
import type { Context } from '../context.ts';
import { holdsPhrase, isSameContent, sentencesOf } from '../matching.ts';
import { hitOf, labelOf, ownSource, pathOf, suppressionTest } from '../memories.ts';
import { BOX_PATTERN } from '../records.ts';
import type { Memory } from '../records.ts';
import { newId } from '../state.ts';

const USUAL_BOX = 'other';
const BLOCKED = 'The user asked to have this forgotten, so it is not saved again.';
/** With no model to read a turn, a commit saves the sentences in which the user speaks of themselves. */
const ABOUT_THE_USER =
  /^(I(?: am|['’]m) (?:an?|allergic|from|vegan|vegetarian)|I (?:always|never|like|love|prefer|live|work)|My \w+ (?:is|are))\b.*[^?]$/i;

const TWIN_KEYS = ['source', 'box', 'kind', 'resolves', 'reply_to'] as const;

type Draft = Pick<Memory, 'text'> & Partial<Memory>;

/** Saving the same content in the same place again gives the memory that is there. */
function save(draft: Draft, context: Context): Memory {
  const { state, agent, now } = context;
  const memory = {
    id: newId('mem'),
    source: ownSource(context),
    box: USUAL_BOX,
    saved_on: now.slice(0, 10),
    written_by: agent,
    ...draft,
  };
  const isTwin = (other: Memory): boolean =>
    TWIN_KEYS.every((key) => other[key] === memory[key]) &&
    (other.written_by ?? agent) === agent &&
    isSameContent(other.text, memory.text);
  const twin = state.all('memories').find(isTwin);
  if (!twin) state.put('memories', memory);
  return twin ?? memory;
}

function boxOf({ input }: Context): string {
  const box = input.optional('box')?.trim() ?? USUAL_BOX;
  if (!BOX_PATTERN.test(box)) throw invalidInput('box is a category or projects/<slug>.', 'box');
  return box;
}

export function remember(context: Context): JsonObject {
  const { input, agent } = context;
  const fact = input.text('fact').trim();
  if (suppressionTest(context)(fact))
    return { saved: false, app: agent, fact, suppressed: true, message: BLOCKED };
  const [kind, reply_to, resolves] = ['kind', 'reply_to', 'resolves'].map((name) =>
    input.optional(name),
  );
  const memory = save({ text: fact, box: boxOf(context), kind, reply_to, resolves }, context);
  return { saved: true, app: agent, fact, memory: hitOf(memory, true) };
}

export function importText(context: Context): JsonObject {
  const { input } = context;
  const text = input.text('text').trim();
  const kind = input.optional('kind') ?? (text.includes('\n') ? 'memories' : 'context');
  const box = kind === 'context' ? boxOf(context) : USUAL_BOX;
  const isSuppressed = suppressionTest(context);
  const lines = text.split('\n').map((line) => line.replace(/^\s*([-*•]|\d+[.)])\s+/, ''));
  const facts = sentencesOf(lines.join('\n'));
  const allowed = facts.filter((fact) => !isSuppressed(fact));
  // What was forgotten may span several sentences, and is then seen only in the whole.
  const isBlocked = allowed.length === 0 || isSuppressed(allowed.join(' '));
  if (isBlocked) return { saved: false, box, suppressed: true, message: BLOCKED };

  const origin = { source: 'imports/other', box, import_id: newId('imp') };
  const texts = kind === 'context' ? [allowed.join(' ')] : allowed;
  const saved = texts.map((one) => save({ ...origin, text: one }, context));
  return {
    saved: true,
    box,
    source: labelOf(origin.source),
    import_id: (saved.find((one) => one.import_id === origin.import_id) ?? saved[0])?.import_id,
    memories: saved.map((memory) => hitOf(memory, false)),
    suppressed: allowed.length < facts.length,
  };
}

export function forget(context: Context): JsonObject {
  const { input, state } = context;
  checkOneSelector(input.values);
  const chosen = chosenMemories(context);
  if (input.optional('match') && input.values.confirm !== true)
    return { deleted: false, matched: chosen.length, message: 'Repeat with confirm to delete.' };
  const [first] = chosen;
  if (!first) return { deleted: false, message: 'Not found among the memories of this agent.' };

  for (const { id } of chosen) state.remove('memories', id);
  const what = input.optional('id')
    ? { id: first.id, path: pathOf(first), source: labelOf(first.source) }
    : { deleted_count: chosen.length, deleted_ids: chosen.map(({ id }) => id) };
  if (input.optional('reason') !== 'user_request') return { deleted: true, ...what };

  for (const { text } of chosen) state.put('suppressed', { id: newId('sup'), text });
  const copies = state
    .all('memories')
    .filter(({ text }) => chosen.some((gone) => holdsPhrase(text, gone.text)));
  return { deleted: true, ...what, suppressed: true, suppressed_copies: copies.length };
}

/** An id reaches the agent's own namespace alone. The newer selectors also reach what it imported. */
function chosenMemories(context: Context): Memory[] {
  const { input, state, agent } = context;
  const [id, match, importId, scope] = ['id', 'match', 'import_id', 'scope'].map((name) =>
    input.optional(name),
  );
  const date = input.day('date');
  return state.all('memories').filter((memory) => {
    if (date && memory.saved_on !== date) return false;
    const isSaved = memory.source === ownSource(context);
    const isImported = memory.source.startsWith('imports/') && memory.written_by === agent;
    if (id) return isSaved && memory.id === id;
    if (importId) return isImported && memory.import_id === importId;
    if (match) return (isSaved || isImported) && holdsPhrase(memory.text, match);
    return (isSaved && scope !== 'imports') || (isImported && scope !== 'saved');
  });
}

export function commit(context: Context): JsonObject {
  const { input, state, agent } = context;
  commitPacket(input.values);
  const said = input
    .list('messages')
    .filter(isJsonObject)
    .flatMap(({ role, content }) =>
      role === 'user' && typeof content === 'string' ? sentencesOf(content) : [],
    );
  const facts = [
    ...input
      .list('memories')
      .flatMap((memory) => (typeof memory === 'string' ? memory.trim() : [])),
    ...said.filter((sentence) => ABOUT_THE_USER.test(sentence)),
  ];
  const isSuppressed = suppressionTest(context);
  const written = facts
    .filter((text) => !isSuppressed(text))
    .map((text) => save({ text }, context));
  const settled = state.uncommittedReads(agent);
  state.settleReads(agent);
  return {
    status: 'completed',
    facts_written: written.map(({ text }) => text),
    memories_written: written.map((memory) => ({
      id: memory.id,
      path: pathOf(memory),
      source: agent,
    })),
    obligations_committed: settled,
    rejected_memories: facts
      .filter(isSuppressed)
      .map((memory) => ({ memory, reason: 'suppressed' })),
  };
}
