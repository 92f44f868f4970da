import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { JsonError, makeExact, parseJson, parseRounded } from '../../json/parse.ts';
import type { JsonValue } from '../../json/value.ts';
import { isPlainChat } from '../formats/openai-chat.ts';
import { decodeText, NOT_UTF8 } from './document.ts';
import type { SourceItem, ValuePath } from './document.ts';
import type { Block } from './splitter.ts';

export function readJsonBlock({ bytes, line }: Block): SourceItem[] {
  const text = decodeText(bytes);
  if (text === undefined) return [{ cause: NOT_UTF8, line }];
  const start = text.search(/\S/);
  if (start < 0) return [];
  const item = readJsonText(text.slice(start), line + newlinesBefore(text, start));
  return 'value' in item ? [item] : (readLineByLine(text, line) ?? [item]);
}

export function readJsonText(text: string, line: number): SourceItem {
  try {
    return { value: parse(text), line, lineOf: (path) => line + lineWithin(text, path) };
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

function lineWithin(text: string, path: ValuePath): number {
  const tree = parseTree(text);
  return newlinesBefore(text, (tree && findNodeAtLocation(tree, path)?.offset) ?? 0);
}

function newlinesBefore(text: string, offset: number): number {
  return offset === 0 ? 0 : text.slice(0, offset).split('\n').length - 1;
}
