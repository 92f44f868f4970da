import { createRequire } from 'node:module';
import type { Parser } from 'web-tree-sitter';
import type { JavaFile } from './model.ts';
import { readFile } from './read-file.ts';
import { syntaxErrorsIn } from './syntax-errors.ts';

export type ParseJava = (path: string, text: string) => JavaFile;

let loading: Promise<Parser> | undefined;

export async function loadJavaParser(): Promise<ParseJava> {
  const parser = await (loading ??= createParser());
  return (path, text) => parse(parser, path, text);
}

async function createParser(): Promise<Parser> {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve('tree-sitter-java/tree-sitter-java.wasm');
  return new Parser().setLanguage(await Language.load(grammar));
}

function parse(parser: Parser, path: string, text: string): JavaFile {
  // Java also ends a line at a lone carriage return; the grammar does not.
  const tree = parser.parse(text.replace(/\r(?!\n)/g, '\n'));
  if (!tree) throw new Error('The Java parser has no grammar.');
  try {
    const file = readFile(tree.rootNode, path, text);
    file.syntaxErrors = syntaxErrorsIn(tree.rootNode, file);
    return file;
  } finally {
    tree.delete();
  }
}
