import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import { JsonError, makeExact, parseJson, parseRounded } from '../../json/parse.ts';
import type { JsonValue } from '../../json/value.ts';
import { isPlainChat } from '../formats/openai-chat.ts';
import { decodeText, NOT_UTF8, withoutFence } from './document.ts';
import type { SourceItem, ValuePath } from './document.ts';
import type { Block } from './splitter.ts';

const MAX_TREE_LENGTH = 20_000_000;

export function readJsonBlock({ bytes, line }: Block): SourceItem[] {
  const text = decodeText(bytes);
  return text === undefined ? [{ cause: NOT_UTF8, line }] : readBlockText(text, line);
}

function readBlockText(text: string, line: number): SourceItem[] {
  const start = text.search(/\S/);
  if (start < 0) return [];
  const item = readJsonText(text.slice(start), line + newlinesBefore(text, start));
  if ('value' in item) return [item];
  const unfenced = withoutFence(text);
  return unfenced === text ? (readLineByLine(text, line) ?? [item]) : readBlockText(unfenced, line);
}

export function readJsonText(text: string, line: number): SourceItem {
  try {
    return { value: parse(text), line, lineOf: lineFinder(text, line) };
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const lastLine = newlinesBefore(text, text.trimEnd().length);
    const cause = `This is not valid JSON: ${error.message}.`;
    return { cause, line: line + Math.min(error.line - 1, lastLine) };
  }
}

function parse(text: string): JsonValue {
  const rounded = parseRounded(text);
  if (rounded === undefined) return parseJson(text);
  return isPlainChat(rounded) ? rounded : makeExact(rounded, text);
}

/** A broken line of JSON Lines can share a block with its neighbours, which are still good. */
function readLineByLine(text: string, firstLine: number): SourceItem[] | undefined {
  const lines = text.split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim() !== '');
  if (![filled[0]?.trim(), filled.at(-1)].some(isWholeDocument)) return undefined;
  return lines.flatMap((line, index) =>
    line.trim() === '' ? [] : readJsonText(line.trim(), firstLine + index),
  );
}

function isWholeDocument(line = ''): boolean {
  return /^[{[]/.test(line) && parseRounded(line) !== undefined;
}

/** Builds a syntax tree on the first mistake, unless the document is too large for one. */
function lineFinder(text: string, firstLine: number): (path: ValuePath) => number {
  let tree: Node | undefined;
  return (path) => {
    if (path.length === 0 || text.length > MAX_TREE_LENGTH) return firstLine;
    tree ??= parseTree(text);
    return firstLine + newlinesBefore(text, (tree && findNodeAtLocation(tree, path)?.offset) ?? 0);
  };
}

function newlinesBefore(text: string, offset: number): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1))
    count++;
  return count;
}
