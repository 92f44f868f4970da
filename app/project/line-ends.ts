const LINE_END = /\r\n|\r|\n/g;

export function withLineFeeds(text: string): string {
  return text.replace(LINE_END, '\n');
}

/**
 * Gives `edited` the line ends of `original`. Where those are mixed, an untouched line keeps its own
 * and a new one takes the commonest, so that a save changes only the lines that were edited.
 */
export function withLineEndsOf(original: string, edited: string): string {
  const ends: string[] = original.match(LINE_END) ?? [];
  const usual = commonest(ends) ?? '\n';
  const before = original.split(LINE_END);
  const after = edited.split(LINE_END);
  const origins = matchLines(before, after);
  return after
    .map((line, index) =>
      index === after.length - 1 ? line : line + (ends[origins[index] ?? -1] ?? usual),
    )
    .join('');
}

function commonest(ends: string[]): string | undefined {
  const count = (end: string): number => ends.filter((other) => other === end).length;
  return [...new Set(ends)].toSorted((a, b) => count(b) - count(a))[0];
}

/** For each line of `after`, the index of the same line in `before`, if it has one. */
function matchLines(before: string[], after: string[]): (number | undefined)[] {
  const shift = before.length - after.length;
  let tail = after.length;
  while (tail > 0 && after[tail - 1] === before[tail - 1 + shift]) tail--;

  const unmatched = new Map<string, number[]>();
  for (const [index, line] of [...before.slice(0, tail + shift).entries()].toReversed()) {
    unmatched.getOrInsert(line, []).push(index);
  }
  return after.map((line, index) => (index >= tail ? index + shift : unmatched.get(line)?.pop()));
}
