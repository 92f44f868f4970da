import { distance } from 'fastest-levenshtein';

/** The name that was most likely meant, if any is close enough to be worth suggesting. */
export function nearestName(given: string, names: Iterable<string>): string | undefined {
  const wanted = bareName(given);
  let nearest: string | undefined;
  let least = Infinity;
  for (const name of names) {
    const candidate = bareName(name);
    const edits = distance(wanted, candidate);
    const longer = Math.max(wanted.length, candidate.length);
    // Only insertions lie between an abbreviation and its word: `qty`, `quantity`.
    const abbreviates =
      edits === Math.abs(wanted.length - candidate.length) && edits <= longer * 0.7;
    if (edits < least && (abbreviates || edits <= longer * 0.4)) [nearest, least] = [name, edits];
  }
  return nearest;
}

/** Without letter case and separators, in which naming styles differ. */
export function bareName(name: string): string {
  return name.toLowerCase().replaceAll(/[-_\s]/g, '');
}
