import { expect, test } from 'vitest';
import { definitionAt } from '../../../app/java/definition.ts';
import { read, shapeOf, sketch, toolTaking } from './support.ts';

const LIBRARY = {
  'src/p/X.java': 'package p; public record X(Long sibling) {}',
  'src/p/Holder.java': 'package p; class Holder {} record Second(Long second) {}',
  'src/a/X.java': 'package a; public record X(Long imported) {}',
  'src/a/Y.java': '/* Licence */ package a; public record Y(Long wild) {}',
  'src/a/Date.java': 'package a; public record Date(Long own) {}',
  'elsewhere/Outer.java':
    'package a; public class Outer { public static class X { Long nested; } public record Z(Long z) {} }',
};

test.each([
  ['the package', 'record Q(X v) {}', 'sibling'],
  ['the package before a wildcard', 'import a.*; record Q(X v) {}', 'sibling'],
  ['an import before the package', 'import a.X; record Q(X v) {}', 'imported'],
  [
    'a member type before an import',
    'import a.X; record Q(X v) { record X(Long member) {} }',
    'member',
  ],
  [
    'an inherited member type before an import',
    'import a.X; class Q extends a.Outer { X v; }',
    'nested',
  ],
  ['a wildcard', 'import java.util.*; import a.*; record Q(Y v) {}', 'wild'],
  ["a project's type before the JDK's", 'import a.*; record Q(Date v) {}', 'own'],
  ['a qualified name', 'record Q(a.X v) {}', 'imported'],
  ['a qualified member', 'record Q(a.Outer.X v) {}', 'nested'],
  ['a member of an import', 'import a.Outer; record Q(Outer.X v) {}', 'nested'],
  ['a static import', 'import static a.Outer.X; record Q(X v) {}', 'nested'],
  ['a static wildcard', 'import static a.Outer.*; record Q(Z v) {}', 'z'],
  ['a second type of another file', 'record Q(Second v) {}', 'second'],
])('%s', async (_, source, property) => {
  expect(await shapeOf(`package p; ${source}`, LIBRARY)).toBe(`{v: {${property}: integer64}}`);
});

test.each([
  ['record Q(Y v) {}', 'Y'],
  ['import library.X; record Q(X v) {}', 'library.X'],
])('%s is unresolved, at its line', async (source) => {
  const project = await read({ ...LIBRARY, 'T.java': `package p;\n${source}\n${toolTaking('Q')}` });
  expect(project.diagnostics).toMatchObject([
    { file: 'T.java', line: 2, severity: 'warning', rule: 'unresolved-type' },
  ]);
});

test('types are found across modules, and only the files that are reached are read', async () => {
  const { contract, files, diagnostics } = await read({
    'web/src/main/java/web/Tool.java': `package web; import api.Q; ${toolTaking('Q')}`,
    'web/src/main/java/web/Broken.java': 'package web; class Broken { int }',
    'api/src/main/java/api/Q.java':
      'package api; import core.*; public class Q extends Base<Money> { Local local; }',
    'api/src/main/java/api/Local.java': 'package api; record Local(Long near) {}',
    'aaa/src/main/java/api/Local.java': 'package api; record Local(Long far) {}',
    'core/src/main/java/core/Base.java': 'package core; public class Base<T> { T total; }',
    'core/src/main/java/core/Money.java': 'package core; public record Money(long cents) {}',
  });
  const { input } = contract.toolClasses[0]!.operations[0]!;
  expect(sketch(input, contract.types)).toBe(
    '{total: {cents!: integer64}, local: {near: integer64}}',
  );
  expect(files).toHaveLength(5);
  expect(diagnostics).toEqual([]);
});

test('an edit parses one file again, and the next reading sees it', async () => {
  const files = { 'A.java': toolTaking('B'), 'B.java': 'record B(Long old) {}' };
  const before = await read(files);
  const after = await read({ ...files, 'B.java': 'record B(Long fresh) {}' });
  expect(after.files[0]).toBe(before.files[0]);
  expect(sketch(after.contract.types['java:B']!, {})).toBe('{fresh: integer64}');
});

test('go to definition', async () => {
  const line = 'class T { a.Outer.Z z = null; String s = K.NAME; E e = E.ON; enum E { ON } }';
  const project = await read({
    ...LIBRARY,
    'T.java': line,
    'K.java': 'interface K { String NAME = ""; }',
  });
  const target = (word: string) => {
    const found = definitionAt(project, 'T.java', 1, line.indexOf(word) + 1);
    return found && `${found.location.file} ${found.name}`;
  };
  expect(['Outer', 'Z z', 'NAME', 'ON;', 'String'].map(target)).toEqual([
    'elsewhere/Outer.java Outer',
    'elsewhere/Outer.java Z',
    'K.java NAME',
    'T.java ON',
    undefined,
  ]);
});

test('a type that an edit adds to a neighbouring file is found', async () => {
  const files = { 'T.java': toolTaking('Q'), 'Other.java': 'class Other {}' };
  expect((await read(files)).diagnostics).toMatchObject([{ rule: 'unresolved-type' }]);
  const edited = await read({ ...files, 'Other.java': 'class Other {} record Q(Long n) {}' });
  expect(edited.diagnostics).toEqual([]);
});
