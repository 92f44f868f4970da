const SNIPPET_LENGTH = 160;

/** In a script without spaces, each letter counts as a word. So does a symbol. */
const LONE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{So}]`;
/** What tells C++ from C#, and A+ from A. */
const SUFFIX = String.raw`[+#]+(?![+#\p{L}\p{N}])`;
const WORD = new RegExp(String.raw`${LONE}|(?:(?!${LONE})[\p{L}\p{M}\p{N}])+(?:${SUFFIX})?`, 'gu');

/** Words alone, in one letter case and Unicode form, with a space on each side of each. */
function spacedWords(text: string): string {
  const words = text.normalize('NFKC').toLowerCase().match(WORD);
  return ` ${words?.join(' ') ?? text.trim()} `;
}

/** Signs count here: taking "-5" for "5" would lose a fact while reporting it saved. */
export function isSameContent(a: string, b: string): boolean {
  const plain = (text: string): string =>
    text
      .normalize('NFC')
      .toLowerCase()
      .trim()
      .replaceAll(/\s+/g, ' ')
      .replace(/[.!。]$/, '');
  return plain(a) === plain(b);
}

/** The phrase's words stand in the text, whole and in a row. */
export function holdsPhrase(text: string, phrase: string): boolean {
  return spacedWords(text).includes(spacedWords(phrase));
}

/** The share of the query's words with which a word of the text starts. `*` matches all. */
function scoreOf(text: string, query: string): number {
  if (query.trim() === '*') return 1;
  const words = spacedWords(text);
  const all = spacedWords(query).trim().split(' ');
  const telling = all.filter((word) => !/^(a|an|and|for|in|is|my|of|on|the|to)$/.test(word));
  const wanted = telling.length > 0 ? telling : all;
  return wanted.filter((word) => words.includes(` ${word}`)).length / wanted.length;
}

/** The items that match, best first. Equals keep their order. */
export function ranked<Item>(
  items: Item[],
  query: string,
  textOf: (item: Item) => string,
): (Item & { score: number })[] {
  return items
    .map((item) => ({ ...item, score: scoreOf(textOf(item), query) }))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score);
}

export function snippetOf(text: string): string {
  const letters = Array.from(text);
  return letters.length > SNIPPET_LENGTH ? `${letters.slice(0, SNIPPET_LENGTH).join('')}…` : text;
}

export function sentencesOf(text: string): string[] {
  return text
    .split(/\n|(?<=[.!?])\s+(?=\p{Lu})|(?<=。)/u)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
