import type { QuickFix, TextEdit } from '../../../contract/diagnostic.ts';
import type { SourceLocation } from '../../../contract/location.ts';
import type { Declaration, JavaFile } from '../../syntax/model.ts';
import { endOf, linesOf, partOf, startOfFile } from '../../syntax/ranges.ts';

export const SPRING_WEB = 'org.springframework.web.bind.annotation';

export function replacement(title: string, at: SourceLocation, text: string): QuickFix {
  return { title, edits: [{ ...at, text }] };
}

export function stringLiteral(value: string): string {
  return JSON.stringify(value);
}

/** Puts an annotation or a comment before a declaration, on a line of its own if the declaration starts one. */
export function prefixEdit(declaration: Declaration, text: string, file: JavaFile): TextEdit {
  const { extent } = declaration;
  const before = linesOf(file.text)[extent.line - 1]?.slice(0, extent.column - 1) ?? '';
  const separator = before.trim() ? ' ' : lineEndOf(file) + before;
  return { ...partOf(extent, 0, 0), text: text + separator };
}

/** None when the file already sees the name. */
export function importEdits(qualifiedName: string, file: JavaFile): TextEdit[] {
  const owner = qualifiedName.slice(0, qualifiedName.lastIndexOf('.'));
  if (file.imports.some(({ name, isWildcard }) => name === (isWildcard ? owner : qualifiedName))) {
    return [];
  }
  const statement = `import ${qualifiedName};`;
  const last = file.imports.at(-1)?.location ?? file.packageLocation;
  if (!last) return [{ ...startOfFile(file.path), text: statement + lineEndOf(file) }];
  return [{ ...endOf(last), text: lineEndOf(file) + statement }];
}

/** Adds one of Spring's web annotations, with its import. */
export function springAnnotationFix(
  declaration: Declaration,
  annotation: string,
  file: JavaFile,
): QuickFix {
  const [name] = annotation.split('(', 1);
  return {
    title: `Add @${annotation}`,
    edits: [
      ...importEdits(`${SPRING_WEB}.${name}`, file),
      prefixEdit(declaration, `@${annotation}`, file),
    ],
  };
}

function lineEndOf({ text }: JavaFile): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
