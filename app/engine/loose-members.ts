// A model's arguments that are no JSON still name their values: as a Python dict, as keywords, as a form, as tags.
import { unescaped } from './secret-spellings.ts';

/** `name:` and `name=`; `<name>`, `<parameter=name>` and `<parameter name="name">`; `name</key><value>`. */
const NAME = /(?<![\w-]|<\/)([\w-]+)["'”’]?(?:\s*[:=]|(>|<\/\w+>\s*<\w*value>))\s*/g;
const QUOTED = String.raw`"(?<double>[^"\\]*(?:\\.[^"\\]*)*)"?|'(?<single>[^'\\]*(?:\\.[^'\\]*)*)'?|[“”‘’](?<curly>[^“”‘’]*)[“”‘’]?`;
const VALUE = new RegExp(
  String.raw`${QUOTED}|(?<nested>\[[^\]]*|\{[^}]*)|(?<bare>[^\s,&(){}[\]]+)`,
  'y',
);
const ITEM = new RegExp(String.raw`(?:${QUOTED})(?<colon>\s*:)?`, 'g');
const NO_VALUE = /^(?:null|none|nil|undefined|true|false)['"]?$/i;
/** A value with a space or a stray quote runs on to the next member, or to the brackets that close it. */
const REST = /(?:(?!\s["']?[\w-]+["']?[:=])[^,&;\r\n]){0,200}/y;
const OPENING = /^["'“”‘’]/;
const CLOSING = /[\s"'”’)\]}]+$/;

type Groups = Partial<Record<string, string>>;

interface Reading {
  values: string[];
  end: number;
}

/** The values given under the wanted names, each with its name. They may stand inside another's value. */
export function* looseMembers(
  written: string,
  isWanted: (name: string) => boolean,
): Iterable<[value: string, name: string]> {
  // Some models escape every quote.
  const text = unescaped(written);
  let readUpTo = 0;
  for (const { 0: label, 1: name = '', 2: tagEnd, index } of text.matchAll(NAME)) {
    if (index < readUpTo || !isWanted(name)) continue;
    const { values, end } = (tagEnd ? readElement : readMember)(text, index + label.length);
    readUpTo = end;
    for (const value of values) yield [value, name];
  }
}

function readElement(text: string, start: number): Reading {
  const closing = text.indexOf('</', start);
  const end = closing < 0 ? text.length : closing;
  return { values: [text.slice(start, end).trim()], end };
}

function readMember(text: string, start: number): Reading {
  VALUE.lastIndex = start;
  const groups = VALUE.exec(text)?.groups;
  if (!groups) return { values: [], end: start };
  const [values, end] = [valuesOf(groups), VALUE.lastIndex];
  REST.lastIndex = end;
  const rest = REST.exec(text)?.[0].replace(CLOSING, '');
  if (rest && values.length > 0 && groups.nested === undefined)
    values.push(text.slice(start, end).replace(OPENING, '') + rest);
  return { values, end };
}

/** Each as written and as meant, since the user's own words hold the latter. */
function valuesOf({ double, single, curly, nested, bare = '' }: Groups): string[] {
  if (double !== undefined) return [unescaped(double)];
  if (single !== undefined) return [single, single.replaceAll(/\\(['\\])/g, '$1')];
  if (curly !== undefined) return [curly];
  if (nested === undefined)
    return NO_VALUE.test(bare) ? [] : [bare, ...new URLSearchParams(`=${bare}`).values()];
  return Array.from(nested.matchAll(ITEM)).flatMap(({ groups }) =>
    groups && !groups.colon ? valuesOf(groups) : [],
  );
}
