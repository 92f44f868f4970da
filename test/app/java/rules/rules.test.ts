import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { TextEdit } from '../../../../app/contract/diagnostic.ts';
import { checkJavaProject } from '../../../../app/java/check.ts';
import { readJavaProject } from '../../../../app/java/project.ts';
import { RULES } from '../../../../app/java/rules/all.ts';
import { folderSources } from '../../../../app/java/source-files.ts';
import { type Files, read } from '../support.ts';
import { IMPORTS, type Source, taking } from './cases.ts';
import { DESIGN_CASES } from './design-cases.ts';
import { ERROR_CASES } from './error-cases.ts';
import { PUSH_CASES } from './push-cases.ts';

const CASES = { ...ERROR_CASES, ...PUSH_CASES, ...DESIGN_CASES };

function filesOf(source: Source): Files {
  return typeof source === 'string' ? { 'src/T.java': IMPORTS + source } : source;
}

function unmarked(files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, text.replace(/[«»]/g, '')]),
  );
}

async function findings(id: string, files: Files) {
  return checkJavaProject(await read(files)).filter(({ rule }) => rule === id);
}

function applyEdits(text: string, edits: TextEdit[]) {
  const offset = (line: number, column: number) =>
    text
      .split('\n')
      .slice(0, line - 1)
      .reduce((sum, each) => sum + each.length + 1, column - 1);
  return edits
    .toSorted((a, b) => offset(b.line, b.column) - offset(a.line, a.column))
    .reduce(
      (now, edit) =>
        now.slice(0, offset(edit.line, edit.column)) +
        edit.text +
        now.slice(offset(edit.endLine, edit.endColumn)),
      text,
    );
}

describe.each(RULES)('$id', ({ id }) => {
  const { valid, invalid } = CASES[id]!;

  test.each(valid.map((source) => [source]))('accepts case %#', async (source) => {
    const project = await read(filesOf(source));
    expect(project.files.flatMap(({ syntaxErrors }) => syntaxErrors)).toEqual([]);
    expect(checkJavaProject(project).filter(({ rule }) => rule === id)).toEqual([]);
  });

  test.each(invalid)('reports case %#', async ({ source, says = '', fixed }) => {
    const marked = filesOf(source);
    const files = unmarked(marked);
    const found = await findings(id, files);
    expect(found).toHaveLength(1);
    const finding = found[0]!;
    const text = files[finding.file]!;
    const end = { ...finding, line: finding.endLine, column: finding.endColumn, text: '»' };
    const start = { ...finding, endLine: finding.line, endColumn: finding.column, text: '«' };
    expect(applyEdits(text, [end, start])).toBe(marked[finding.file]);
    expect(finding.message).toContain(says);
    expect(finding.fixes !== undefined).toBe(fixed !== undefined);
    if (fixed === undefined) return;

    const mended = { ...files, [finding.file]: applyEdits(text, finding.fixes![0]!.edits) };
    expect(mended[finding.file]).toContain(fixed);
    expect([...(await findings(id, mended)), ...(await findings('syntax-error', mended))]).toEqual(
      [],
    );
  });
});

test('every rule has valid and invalid cases', () => {
  const tested = Object.entries(CASES).filter(
    ([, cases]) => cases.valid.length && cases.invalid.length,
  );
  expect(tested.map(([id]) => id)).toEqual(RULES.map(({ id }) => id));
});

test('the docs list every rule, with its severity and its summary', () => {
  const page = readFileSync('docs/rules.md', 'utf8');
  const sections = page.split(/^## /m).filter((section) => /^(Errors|Warnings)\n/.test(section));
  const documented = sections.flatMap((section) =>
    Array.from(section.matchAll(/^\| `([a-z-]+)` +\| (.*?) +\|/gm), ([, id, summary]) => ({
      id,
      severity: section.startsWith('Errors') ? 'error' : 'warning',
      summary,
    })),
  );
  expect(documented).toEqual(RULES.map(({ id, severity, summary }) => ({ id, severity, summary })));
});

test('an error cannot be suppressed', async () => {
  const files = filesOf('@SuppressWarnings("toolclass:legacy-annotation") @Confiqure class T {}');
  expect(await findings('legacy-annotation', files)).toHaveLength(1);
});

test('a property with a grounding policy of its own is not called ungroundable', async () => {
  const project = await read(filesOf(taking('record In(String body, String subject) {}')));
  project.contract.toolClasses[0]!.operations[0]!.propertyPolicies = { '/body': 'report' };
  const found = checkJavaProject(project).filter(({ rule }) => rule === 'ungroundable-text');
  expect(found.map(({ message }) => message.split(' ')[0])).toEqual(['subject']);
});

test('the example project is clean', async () => {
  expect(checkJavaProject(await readJavaProject(folderSources('examples/shop')))).toEqual([]);
});
