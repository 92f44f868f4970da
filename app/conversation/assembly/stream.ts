import { stringifyJson } from '../../json/value.ts';
import { callEntry, labelOf } from '../entries.ts';
import type { CallEntry, Entry, Maybe, ResultEntry } from '../entries.ts';

/** What one chunk of a streamed reply adds, whichever provider sent it. */
export type Piece =
  | { kind: 'text'; text: string }
  | CallPiece
  | ResultEntry
  | { kind: 'end' }
  | { kind: 'endOfText' };

interface CallPiece {
  kind: 'call';
  /** The stream's own key for a call in progress, usually an index. */
  slot: string | undefined;
  id?: Maybe;
  name?: Maybe;
  /** The arguments, unless fragments follow. */
  initial?: Maybe;
  /** The next fragment of the arguments. */
  more?: Maybe;
  /** The whole arguments, in place of the fragments so far. */
  whole?: Maybe;
}

interface Draft {
  slot: string | undefined;
  entry: CallEntry;
  hasFragments: boolean;
}

/** Closes a reply: the next one may use the same slots again. */
export const END: Piece = { kind: 'end' };

/** Closes a block of text, which the next request repeats as a block of its own. */
export const END_OF_TEXT: Piece = { kind: 'endOfText' };

export function textPiece(text: Maybe): Piece {
  return { kind: 'text', text: typeof text === 'string' ? text : '' };
}

export function callPiece(slot: Maybe, fields: Omit<CallPiece, 'kind' | 'slot'>): Piece {
  return { kind: 'call', slot: labelOf(slot), ...fields };
}

export function joinPieces(pieces: Piece[]): Entry[] {
  const entries: Entry[] = [];
  let drafts: Draft[] = [];
  let message: { kind: 'assistant'; text: string } | undefined;
  for (const piece of pieces) {
    if (piece.kind === 'text') {
      if (piece.text === '') continue;
      if (!message) entries.push((message = { kind: 'assistant', text: '' }));
      message.text += piece.text;
      continue;
    }
    message = undefined;
    if (piece.kind === 'end') drafts = [];
    else if (piece.kind === 'result') entries.push(piece);
    else if (piece.kind === 'call') extend(draftFor(piece, drafts, entries), piece);
  }
  return entries;
}

/** Some servers give parallel calls one index, so a name with a new id starts a new call. */
function draftFor(piece: CallPiece, drafts: Draft[], entries: Entry[]): Draft | undefined {
  const id = labelOf(piece.id);
  const name = labelOf(piece.name);
  const inSlot = drafts.filter(({ slot }) => piece.slot === undefined || slot === piece.slot);
  const draft =
    inSlot.findLast(({ entry }) => id !== undefined && entry.id === id) ?? inSlot.at(-1);
  if (name === undefined) return draft;
  if (draft?.entry.name === name && (id === undefined || (draft.entry.id ?? id) === id))
    return draft;
  const entry = callEntry(id, name, piece.initial ?? '');
  entries.push(entry);
  drafts.push({ slot: piece.slot, entry, hasFragments: false });
  return drafts.at(-1);
}

function extend(draft: Draft | undefined, { id, more, whole }: CallPiece): void {
  if (!draft) return;
  const { entry } = draft;
  entry.id ??= labelOf(id);
  if (whole !== undefined && whole !== null) {
    entry.arguments = asText(whole);
  } else if (more) {
    entry.arguments = (draft.hasFragments ? entry.arguments : '') + asText(more);
    draft.hasFragments = true;
  }
}

function asText(value: NonNullable<Maybe>): string {
  return typeof value === 'string' ? value : stringifyJson(value);
}
