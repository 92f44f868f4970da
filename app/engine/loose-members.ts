// A model's arguments that are no JSON still name their values: as a Python dict, as keywords, as a form.
import { unescaped } from './secret-spellings.ts';

const QUOTED = String.raw`"(?<double>[^"\\]*(?:\\.[^"\\]*)*)"?|'(?<single>[^'\\]*(?:\\.[^'\\]*)*)'?`;
const MEMBER = new RegExp(
  String.raw`(?<![\w-])(?<name>[\w-]+)["']?\s*[:=]\s*(?:${QUOTED}|(?<bare>[^\s,&(){}[\]]+)|(?=(?<opening>[[{])))`,
  'g',
);
const ITEM = new RegExp(String.raw`(?:${QUOTED})(?<colon>\s*:)?`, 'g');
const NO_VALUE = /^(?:null|none|nil|undefined|true|false)$/i;

/** The values given under the wanted names, each with its name. */
export function* looseMembers(
  text: string,
  isWanted: (name: string) => boolean,
): Iterable<[value: string, name: string]> {
  for (const { groups = {}, index } of text.matchAll(MEMBER)) {
    const { name = '', bare, opening } = groups;
    if (!isWanted(name) || NO_VALUE.test(bare ?? '')) continue;
    if (!opening) {
      yield [bare ?? quotedText(groups), name];
      continue;
    }
    const end = text.indexOf(opening === '[' ? ']' : '}', index);
    const inside = text.slice(text.indexOf(opening, index), end < 0 ? undefined : end);
    for (const item of inside.matchAll(ITEM))
      if (item.groups && !item.groups.colon) yield [quotedText(item.groups), name];
  }
}

function quotedText({ double, single = '' }: Partial<Record<string, string>>): string {
  return double === undefined ? single : unescaped(double);
}
