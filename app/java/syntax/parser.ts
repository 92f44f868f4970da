import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Node, Parser } from 'web-tree-sitter';
import type { JavaFile } from './model.ts';
import { inOlderJava } from './newer-java.ts';
import { startOfFile } from './ranges.ts';
import { emptyFile, readFile } from './read-file.ts';
import { repairsOf } from './repairs.ts';
import { errorNodesIn, syntaxErrorsIn } from './syntax-errors.ts';

export type ParseJava = (path: string, text: string) => JavaFile;

/** How many characters may be parsed again in search of a mend, so that typing stays quick. */
const REPAIR_BUDGET = 250_000;
const SUSPECT_ERRORS = 3;

let loading: Promise<Parser> | undefined;

export async function loadJavaParser(): Promise<ParseJava> {
  const parser = await (loading ??= createParser());
  return (path, text) => {
    try {
      return parse(parser, path, text);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const fault = {
        message: 'This file is nested too deeply to read.',
        location: startOfFile(path),
      };
      return { ...emptyFile(path, text), syntaxErrors: [fault] };
    }
  };
}

async function createParser(): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve('tree-sitter-java/tree-sitter-java.wasm');
  return new Parser().setLanguage(await Language.load(readFileSync(grammar)));
}

function parse(parser: Parser, path: string, text: string): JavaFile {
  // Unlike the grammar, Java ends a line at a lone carriage return, and allows a NUL in a comment.
  const plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\0', ' ');
  const { file, errorLines } = readTree(parser, plain, (root, source) => {
    const read = readFile(root, path, source);
    read.syntaxErrors = syntaxErrorsIn(root, read);
    const nodes = errorNodesIn(root).slice(0, SUSPECT_ERRORS);
    const rows = nodes.flatMap((node) => [node.startPosition.row, node.endPosition.row]);
    return { file: read, errorLines: rows.map((row) => row + 1) };
  });
  const [first, second] = file.syntaxErrors;
  const isIntact = !first || (first.missing && !second);
  return Object.assign(isIntact ? file : recover(parser, file, errorLines), { text });
}

/** The file as it reads with one line mended, or else as the parser left it, with its first fault. */
function recover(parser: Parser, broken: JavaFile, errorLines: number[]): JavaFile {
  let budget = REPAIR_BUDGET;
  for (const { text, fault } of repairsOf(broken, errorLines)) {
    if ((budget -= text.length) < 0) break;
    const file = readTree(parser, text, (root) =>
      root.hasError ? undefined : readFile(root, broken.path, text),
    );
    if (file?.types.length) return Object.assign(file, { syntaxErrors: [fault] });
  }
  // After text that was skipped, further errors are mostly its echoes.
  const skipped = broken.syntaxErrors.findIndex(({ missing }) => !missing);
  if (skipped >= 0) broken.syntaxErrors.length = skipped + 1;
  return broken;
}

function readTree<Result>(
  parser: Parser,
  text: string,
  read: (root: Node, text: string) => Result,
): Result {
  const tree = parser.parse(inOlderJava(text));
  if (!tree) throw new Error('The Java parser has no grammar.');
  try {
    return read(tree.rootNode, text);
  } finally {
    tree.delete();
  }
}
