import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkJavaProject } from '../../../app/java/check.ts';
import { read, toolTaking } from './support.ts';

const LINES = [
  'import ai.confiqure.Confiqure;',
  '/** Flow: é 😀. */ @Confiqure.Tool @RestController',
  'public class T {',
  '  @PostMapping("/a")',
  '  public Q a(@RequestBody Q q) { return q; }',
  '  @PostMapping("/b") // 😀',
  '  public Q b(@RequestBody Q q) {',
  '    return q;',
  '  }',
  '  @PostMapping("/c")',
  '  public Q c(@RequestBody Q q) { return q; }',
  '  record Q(@Max(5) List<String> v, E e) { enum E { A } }',
  '}',
];

test.each([
  [4, '  @PostMapping("/a', 'A string on this line is not closed.', 'abc'],
  [4, '  @PostMapping("/a"', '")" is missing here.', 'abc'],
  [5, '  public Q a(@RequestBody Q q) { return q }', '";" is missing here.', 'abc'],
  [5, '  public Q a(@RequestBody Q q) { return q;', '"}" is missing here.', 'abc'],
  [5, '  public Q a(@Requ', 'valid Java', 'bc'],
  [7, '  public Q b(@RequestBody Q q)', '"{" is missing here.', 'abc'],
  [8, '    return q.', 'Java', 'abc'],
  [3, 'public class T', '"{" is missing here.', 'abc'],
  [1, 'import ai.confiqure.Confiqure', '";" is missing here.', 'abc'],
])('line %i as %j gets one error there, and the rest is read', async (line, text, cause, names) => {
  const project = await read({ 'src/T.java': LINES.with(line - 1, text).join('\n') });
  const errors = checkJavaProject(project).filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([
    { file: 'src/T.java', line, message: expect.stringContaining(cause) },
  ]);
  expect(project.contract.toolClasses[0]!.operations.map(({ name }) => name).join('')).toBe(names);
});

test.each([
  ['    return q; // Unchanged.', '"}" is missing here.'],
  ['    return find(q.id(', 'Java'],
])('%j is blamed, however long the next header is', async (text, cause) => {
  const closing = cause.includes('}') ? [] : ['  }'];
  const header = ['  @Deprecated', '  @ResponseBody', '  @Timed', '  @Transactional'];
  const lines = [...LINES.slice(0, 7), text, ...closing, ...header, ...LINES.slice(9)];
  const { diagnostics, tools } = await read({ 'src/T.java': lines.join('\n') });
  expect(diagnostics).toMatchObject([{ line: 8, message: expect.stringContaining(cause) }]);
  expect(tools[0]!.operations).toHaveLength(3);
});

test('a broken type is reported in its own file', async () => {
  const { diagnostics } = await read({ 'T.java': toolTaking('Q'), 'Q.java': '\npublic cla' });
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ file: 'Q.java', line: 2, severity: 'error' }),
  );
});

test.each([
  'void f(Object o) { switch (o) {\n case A.B(var x, int y) when x > 1 -> {}\n default -> {} } }',
  'void f(Object o) {\n if (o instanceof Shape.Circle(double r)) {}\n }',
  'void f(Object o) { switch (o) {\n case A _, B _ -> {}\n } }',
  'T(int a) { int b = a;\n super(b);\n }',
  'T() { int b = 1; this(b); // late\n }',
  'T() { int b = 1;\n this(b, () -> {\n run();\n });\n }',
  '<V> T(V v) { <V>this(v, 1); }',
  '<V> T(V v) { // typed\n <V>\n this(v, 1); }',
  'T(int a) { int b = a; // as in List<T>\n super(b);\n }',
  'void f(Object o) { switch (o) {\n case final String s -> {}\n case @Marked(1) Long n -> {}\n } }',
  'void f(Object o) { if (o instanceof Pair(final String a, final int b)) {} }',
  'void f(String @Nullable ... names) {}',
])('recent Java is no error: %j', async (member) => {
  const { diagnostics, tools } = await read({
    'T.java': `@Confiqure.Tool class T {\n${member}\npublic void a() {} }`,
  });
  expect(diagnostics).toEqual([]);
  expect(tools[0]!.operations).toHaveLength(1);
});

test('a module import is no error, and prose that looks like newer Java stays as written', async () => {
  const prose = 'Do this (now), final or not; import module a.b;';
  const { diagnostics, contract } = await read({
    'T.java': `package a; import module java.base; @Confiqure.Tool class T { /** ${prose} */ @PostMapping("/a") public void a() {} }`,
  });
  expect(diagnostics).toEqual([]);
  expect(contract.toolClasses[0]!.operations[0]!.description).toBe(prose);
});

test('a mistake in a late constructor call is still an error', async () => {
  const { diagnostics } = await read({
    'T.java': '@Confiqure.Tool class T { T() { int b = 1;\nthis(b +);\n} }',
  });
  expect(diagnostics).toMatchObject([{ line: 2, rule: 'syntax-error' }]);
});

test.each([
  ['CRLF', LINES.join('\r\n')],
  ['CR', LINES.join('\r')],
  ['a NUL in a comment', LINES.join('\n').replace('// 😀', '// 😀\0')],
  ['a form feed and blank lines at the end', `${LINES.join('\n')}\f\n\n`],
])('%s reads as LF does', async (_, text) => {
  const [plain, other] = await Promise.all(
    [LINES.join('\n'), text].map((each) => read({ 'src/T.java': each })),
  );
  expect(other!.contract).toEqual(plain!.contract);
  expect(checkJavaProject(other!)).toEqual(checkJavaProject(plain!));
});

test('nesting beyond the stack is a diagnostic', async () => {
  const value = `${'('.repeat(20_000)}1${')'.repeat(20_000)}`;
  const { diagnostics } = await read({ 'T.java': `@Confiqure.Tool class T { int n = ${value}; }` });
  expect(diagnostics).toMatchObject([{ message: 'This file is nested too deeply to read.' }]);
});

test('no mutation makes reading or checking throw', async () => {
  const source = LINES.join('\n');
  const insertions = fc.constantFrom(
    '',
    '"',
    '{',
    '}',
    '(',
    '<',
    '@',
    '/*',
    '.',
    '0x',
    '09',
    '\\',
    ' extends T',
    '"""',
  );
  const edits = fc.array(fc.tuple(fc.nat(source.length), fc.nat(12), insertions), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(edits, async (each) => {
      const text = each.reduce(
        (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
        source,
      );
      for (const { line } of checkJavaProject(await read({ 'src/T.java': text }))) {
        expect(line).toBeLessThanOrEqual(text.split('\n').length);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
