import type { TextEdit } from '../../contract/diagnostic.ts';
import type { JavaFile } from '../../java/syntax/model.ts';

export function importLines(names: string[]): string {
  return names
    .toSorted()
    .map((name) => `import ${name};\n`)
    .join('');
}

export function isImported({ imports, packageName }: JavaFile, qualifiedName: string): boolean {
  const owner = qualifiedName.slice(0, qualifiedName.lastIndexOf('.'));
  return (
    owner === packageName ||
    imports.some(({ name, isWildcard }) => name === (isWildcard ? owner : qualifiedName))
  );
}

/** The edit that imports those of the qualified `names` that the file cannot see yet. */
export function missingImports(file: JavaFile, names: string[]): TextEdit | undefined {
  const missing = names.filter((name) => !isImported(file, name));
  if (missing.length === 0) return undefined;
  const after = file.imports.at(-1)?.location ?? file.packageLocation;
  const gap = after && file.imports.length === 0 ? '\n' : '';
  return insertion(file.path, (after?.endLine ?? 0) + 1, 1, gap + importLines(missing));
}

export function insertion(file: string, line: number, column: number, text: string): TextEdit {
  return { file, line, column, endLine: line, endColumn: column, text };
}
