// A model's arguments that are no JSON still name their values: as a Python dict, as keywords, as a form.
import { unescaped } from './secret-spellings.ts';

const NAME = /(?<![\w-])([\w-]+)["']?\s*[:=]\s*/g;
const QUOTED = String.raw`"(?<double>[^"\\]*(?:\\.[^"\\]*)*)"?|'(?<single>[^'\\]*(?:\\.[^'\\]*)*)'?`;
const VALUE = new RegExp(
  String.raw`${QUOTED}|(?<nested>\[[^\]]*|\{[^}]*)|(?<bare>[^\s,&(){}[\]]+)`,
  'y',
);
const ITEM = new RegExp(String.raw`(?:${QUOTED})(?<colon>\s*:)?`, 'g');
const NO_VALUE = /^(?:null|none|nil|undefined|true|false)['"]?$/i;

type Groups = Partial<Record<string, string>>;

/** The values given under the wanted names, each with its name. They may stand inside another's value. */
export function* looseMembers(
  written: string,
  isWanted: (name: string) => boolean,
): Iterable<[value: string, name: string]> {
  // Some models escape every quote.
  const text = unescaped(written);
  let readUpTo = 0;
  for (const { 0: label, 1: name = '', index } of text.matchAll(NAME)) {
    if (index < readUpTo || !isWanted(name)) continue;
    VALUE.lastIndex = index + label.length;
    const groups = VALUE.exec(text)?.groups;
    if (!groups) continue;
    readUpTo = VALUE.lastIndex;
    for (const value of valuesOf(groups)) yield [value, name];
  }
}

/** Each as written and as meant, since the user's own words hold the latter. */
function valuesOf({ double, single, nested, bare = '' }: Groups): string[] {
  if (double !== undefined) return [unescaped(double)];
  if (single !== undefined) return [single, single.replaceAll(/\\(['\\])/g, '$1')];
  if (nested === undefined)
    return NO_VALUE.test(bare) ? [] : [bare, ...new URLSearchParams(`=${bare}`).values()];
  return Array.from(nested.matchAll(ITEM)).flatMap(({ groups }) =>
    groups && !groups.colon ? valuesOf(groups) : [],
  );
}
