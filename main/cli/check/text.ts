import type { Diagnostic } from '../../../app/contract/diagnostic.ts';
import { linesOf } from '../../../app/java/syntax/ranges.ts';
import type { Project } from '../../../app/project/project.ts';
import { UserError } from '../../../app/user-error.ts';
import { counted, describeDiagnostic, paint, printable } from '../terminal.ts';

const FRAME_WIDTH = 120;
/** How much of a long line stays in view before the mark. */
const LEAD_WIDTH = 40;

export function textReport(diagnostics: Diagnostic[], project: Project): string {
  const entries = diagnostics.map((diagnostic) =>
    [
      `${describeDiagnostic(diagnostic)} ${paint('dim', `[${diagnostic.rule}]`)}`,
      ...codeFrame(diagnostic, sourceLineOf(diagnostic, project)),
      ...(diagnostic.fixes ?? []).map(({ title }) => `  Quick fix: ${printable(title)}`),
    ].join('\n'),
  );
  return [...entries, summaryOf(diagnostics, project)].join('\n\n');
}

function sourceLineOf({ file, line }: Diagnostic, { sources }: Project): string {
  try {
    return linesOf(sources.read(file))[line - 1] ?? '';
  } catch (error) {
    // The diagnostic may be that the file cannot be read.
    if (error instanceof UserError) return '';
    throw error;
  }
}

function codeFrame(diagnostic: Diagnostic, source: string): string[] {
  const { line, column, endLine, endColumn, severity } = diagnostic;
  if (!source.trim()) return [];
  const start = source.length > FRAME_WIDTH ? Math.max(0, column - 1 - LEAD_WIDTH) : 0;
  const end = start + FRAME_WIDTH;
  const shown = (from: number, to: number): string =>
    printable(source.slice(from, Math.min(to, end)).replaceAll('\t', '    '));
  const lead = (start > 0 ? '…' : '') + shown(start, column - 1);
  const marked = shown(column - 1, endLine === line ? endColumn - 1 : end);
  const mark = paint(severity === 'error' ? 'red' : 'yellow', '^'.repeat(marked.length || 1));
  const gutter = ' '.repeat(String(line).length);
  return [
    `  ${line} | ${lead}${shown(column - 1, end)}${source.length > end ? '…' : ''}`,
    `  ${gutter} | ${' '.repeat(lead.length)}${mark}`,
  ];
}

function summaryOf(diagnostics: Diagnostic[], { contract }: Project): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const operations = contract.toolClasses.flatMap((toolClass) => toolClass.operations);
  const found = `${counted(errors, 'error')} and ${counted(diagnostics.length - errors, 'warning')}`;
  if (operations.length + contract.objects.length === 0) {
    return `${found}. No operation or object was found: is this the project's folder?`;
  }
  return `${found} in ${counted(operations.length, 'operation')} and ${counted(contract.objects.length, 'object')}.`;
}
