import { unescaped } from './secret-spellings.ts';

const PLAIN_RUN = /[a-z\d]+/g;
const KEY_LENGTH = 4;

/**
 * Tells which of many spellings a text may hold, in time that does not grow with their number. A
 * long recording can have a new token in every reply, and one pattern of them all is very slow.
 */
export function sieveOf(spellings: string[]): (text: string) => string[] {
  const entries = spellings.map((spelling) => ({ spelling, run: longestRunOf(spelling) }));
  const unkeyed = entries.filter(({ run }) => run.length < KEY_LENGTH);
  // Tokens of one kind begin alike.
  const byKey = Map.groupBy(entries, ({ run }) => run.slice(-KEY_LENGTH));

  return (text) => {
    // An escape may stand for a letter that folds to ASCII, or only look like one.
    const folded = fold(text.includes('\\u') ? `${text} ${withEscapesRead(text)}` : text);
    const held = new Set(unkeyed);
    for (let end = KEY_LENGTH; end <= folded.length; end++) {
      for (const entry of byKey.get(folded.slice(end - KEY_LENGTH, end)) ?? [])
        if (folded.endsWith(entry.run, end)) held.add(entry);
    }
    return Array.from(held, ({ spelling }) => spelling);
  };
}

/** Of ASCII letters and digits, which neither an escape nor another letter case hides. */
function longestRunOf(spelling: string): string {
  const runs: string[] = fold(spelling).match(PLAIN_RUN) ?? [];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}

function fold(text: string): string {
  return text.normalize('NFKD').toLowerCase();
}

function withEscapesRead(text: string): string {
  return text.replaceAll(/\\u[\da-f]{4}/gi, unescaped);
}
