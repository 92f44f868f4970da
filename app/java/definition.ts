import type { JavaModel } from './model.ts';
import type { Scope } from './names/resolver.ts';
import type { Declaration, JavaFile } from './syntax/model.ts';
import { typesIn } from './syntax/queries.ts';
import { contains, linesOf } from './syntax/ranges.ts';

const NAME = /[\p{L}\p{N}_$]+/gu;

/** The project's type, field or enum constant that the name at a position stands for. */
export function definitionAt(
  { index, resolver }: JavaModel,
  path: string,
  line: number,
  column: number,
): Declaration | undefined {
  const file = index.file(path);
  const name = file && nameAt(file, line, column);
  if (!name) return undefined;
  const scope: Scope =
    typesIn(file).findLast(({ extent }) => contains(extent, { line, column })) ?? file;
  const dot = name.lastIndexOf('.');
  const owner = dot > 0 ? resolver.findType(name.slice(0, dot), scope) : undefined;
  return (
    resolver.findType(name, scope) ??
    resolver.findField(name, scope)?.field ??
    owner?.constants.find((constant) => constant.name === name.slice(dot + 1))
  );
}

/** The word at a position, with the qualifiers before it. */
function nameAt(file: JavaFile, line: number, column: number): string | undefined {
  const text = linesOf(file.text)[line - 1] ?? '';
  let name = '';
  let end = 0;
  for (const { 0: word, index } of text.matchAll(NAME)) {
    if (index >= column) break;
    name = text.slice(end, index) === '.' && name ? `${name}.${word}` : word;
    end = index + word.length;
  }
  return end >= column - 1 ? name : undefined;
}
