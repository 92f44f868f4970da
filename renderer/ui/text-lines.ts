import { createScanner } from 'jsonc-parser';

export interface TextRange {
  start: number;
  end: number;
}

/** A stretch of the raw text. Layout only adds white space between tokens, so no digit changes. */
export interface Token extends TextRange {
  kind: 'key' | 'string' | 'number' | 'keyword' | 'punctuation' | 'text';
  /** `fixed` keeps a value on the line of its key. */
  spaceBefore?: 'breaking' | 'fixed';
}

export interface Line extends TextRange {
  depth: number;
  tokens: Token[];
}

const KEY_END = /\s*:/y;

/**
 * Lays out valid JSON lazily, so that the top of a long reply costs no more than a short one.
 * A list or object of no more than `inlineWidth` characters stays on one line.
 */
export function* jsonLines(text: string, inlineWidth: number = 40): Generator<Line> {
  const scanner = createScanner(text, true);
  let line: Line | undefined;
  let depth = 0;
  let inlineEnd = 0;
  let previous = '';

  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    const end = start + scanner.getTokenLength();
    const first = text.charAt(start);
    if (isClosing(first)) depth--;
    const breaks = previous === ',' || isOpening(previous) || isClosing(first);
    if (line && breaks && start >= inlineEnd) {
      yield line;
      line = undefined;
    }
    const spaceBefore = line && spaceBetween(previous, first);
    line ??= { depth, start, end, tokens: [] };
    line.tokens.push({ kind: kindOf(text, start, end), start, end, spaceBefore });
    line.end = end;
    if (isOpening(first)) {
      depth++;
      if (start >= inlineEnd) inlineEnd = endOfShortContainer(text, start, inlineWidth);
    }
    previous = first;
  }
  if (line) yield line;
}

export function* plainLines(text: string): Generator<Line> {
  for (let start = 0; start < text.length;) {
    const lineFeed = text.indexOf('\n', start);
    const end = lineFeed === -1 ? text.length : lineFeed;
    yield { depth: 0, start, end, tokens: [{ kind: 'text', start, end }] };
    start = end + 1;
  }
}

function isOpening(character: string): boolean {
  return character === '{' || character === '[';
}

function isClosing(character: string): boolean {
  return character === '}' || character === ']';
}

function spaceBetween(previous: string, next: string): Token['spaceBefore'] {
  if (previous === ',') return 'breaking';
  return previous === ':' || (previous === '{') !== (next === '}') ? 'fixed' : undefined;
}

function kindOf(text: string, start: number, end: number): Token['kind'] {
  const first = text.charAt(start);
  if (first === '"') {
    KEY_END.lastIndex = end;
    return KEY_END.test(text) ? 'key' : 'string';
  }
  if ('{}[],:'.includes(first)) return 'punctuation';
  return 'tfn'.includes(first) ? 'keyword' : 'number';
}

/** 0 when the container that opens at `start` is too long for one line. */
function endOfShortContainer(text: string, start: number, inlineWidth: number): number {
  const ahead = text.slice(start, start + inlineWidth * 8);
  const scanner = createScanner(ahead, true);
  for (let width = 0, depth = 0; width < inlineWidth;) {
    scanner.scan();
    const first = ahead.charAt(scanner.getTokenOffset());
    if (first === '') break;
    width += scanner.getTokenLength();
    if (isOpening(first)) depth++;
    if (isClosing(first) && --depth === 0) return start + scanner.getPosition();
  }
  return 0;
}

export interface Excerpt {
  lines: Line[];
  hasEarlier: boolean;
  hasLater: boolean;
}

/** About `size` lines: the first ones, or if `focus` lies beyond them, those around that offset. */
export function excerptOf(all: Iterable<Line>, size: number, focus: number = 0): Excerpt {
  let lines: Line[] = [];
  let hasEarlier = false;
  for (const line of all) {
    if (lines.length >= size) {
      if ((lines.at(-1)?.end ?? 0) > focus) return { lines, hasEarlier, hasLater: true };
      lines = lines.slice(Math.ceil(size / 2));
      hasEarlier = true;
    }
    lines.push(line);
  }
  return { lines, hasEarlier, hasLater: false };
}
