import {
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
} from 'yaml';
import type { Document, Node, Scalar } from 'yaml';
import { tryParseJson } from '../../json/parse.ts';
import { isJsonNumber } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';
import { messageOf } from '../../user-error.ts';
import type { SourceItem, ValuePath } from './document.ts';

interface Mistake {
  cause: string;
  offset: number;
}

const PROSE_KEYS = new Set<unknown>(['user', 'assistant', 'system', 'error']);
/** The document, its map, the `events` pair, its list, one event's map, and one of its pairs. */
const EVENT_DEPTH = 6;

export function readYaml(text: string): SourceItem[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const documents = parseAllDocuments(text, {
    lineCounter,
    schema: 'core',
    merge: true,
    stringKeys: true,
    resolveKnownTags: false,
    prettyErrors: false,
  });
  return documents.flatMap((document) => readDocument(document, lineAt));
}

function readDocument(document: Document, lineAt: (offset: number) => number): SourceItem[] {
  const line = lineAt(offsetOf(document, []));
  try {
    const mistake = syntaxMistake(document) ?? keepAsTyped(document);
    if (mistake) return [{ cause: mistake.cause, line: lineAt(mistake.offset) }];
    const value = document.toJS() as JsonValue;
    if (value === null) return [];
    return [{ value, line, lineOf: (path) => lineAt(offsetOf(document, path)) }];
  } catch (error) {
    return [{ cause: `This is not valid YAML: ${messageOf(error)}.`, line }];
  }
}

function syntaxMistake({ errors: [error] }: Document): Mistake | undefined {
  if (!error) return undefined;
  const advice = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Put text that has ": " in quotes.' : '';
  return { cause: `This is not valid YAML: ${error.message}.${advice}`, offset: error.pos[0] };
}

/** Undoes YAML's own reading of numbers, and finds what it would lose silently. */
function keepAsTyped(document: Document): Mistake | undefined {
  const mistakes: Mistake[] = [];
  const report = (cause: string, node: Node): void => {
    mistakes.push({ cause, offset: node.range?.[0] ?? 0 });
  };
  visit(document, {
    Alias(_key, alias, ancestors) {
      if (ancestors.some((node) => isNode(node) && node.anchor === alias.source)) {
        report(`The alias *${alias.source} is inside its own anchor.`, alias);
      }
    },
    Scalar(key, scalar, ancestors) {
      if (key === 'key' || scalar.type !== 'PLAIN') return;
      const pair = ancestors.length === EVENT_DEPTH && ancestors.at(-1);
      const isProse = isPair(pair) && isScalar(pair.key) && PROSE_KEYS.has(pair.key.value);
      if ((isProse || scalar.source === '') && /^[^\s#]/.test(scalar.comment ?? '')) {
        report(`YAML reads "#${scalar.comment}" as a comment. Put the text in quotes.`, scalar);
      }
      scalar.value = isProse && scalar.value !== null ? scalar.source : typedValue(scalar);
    },
  });
  return mistakes[0];
}

/** What JSON would not take as a number, such as `02139` or `+4930`, stays text. */
function typedValue({ value, source = '' }: Scalar): unknown {
  if (typeof value !== 'number') return value;
  const number = tryParseJson(source);
  return isJsonNumber(number) ? number : source;
}

/** Where the path's last key or item starts, or the nearest one above it that exists. */
function offsetOf(document: Document, path: ValuePath): number {
  const last = path.at(-1);
  if (last === undefined) return document.contents?.range?.[0] ?? 0;
  const above = path.slice(0, -1);
  const parent = document.getIn(above, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === last)?.key
    : isSeq(parent) && parent.items[Number(last)];
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, above);
}
