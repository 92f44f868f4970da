import { expect, test } from 'vitest';
import { planPush, pushedDocOf } from '../../../app/java/push/plan.ts';
import { readPushSelection } from '../../../app/java/push/selection.ts';
import { read, toolTaking } from './support.ts';

test.each([
  [{}, 'src/main/java/A.java', true],
  [{}, 'A.java', false],
  [{}, 'api/src/A.java', false],
  [{}, 'src/shop/build/A.java', false],
  [{ ignore: [] }, 'src/shop/build/A.java', true],
  [{ ignore: ['gen*'] }, 'src/generated/A.java', false],
  [{ scanPaths: ['./api/src/'] }, 'api/src/A.java', true],
  [{ scanPaths: ['api'] }, 'api2/A.java', false],
  [{ scanPaths: ['api'] }, 'src/A.java', false],
  [{ scanPaths: ['.'] }, 'A.java', true],
  [{ scanPaths: ['*/src/**'] }, 'api/src/main/A.java', true],
  [{ scanPaths: ['{api,web}/src'] }, 'core/src/A.java', false],
  [{ languages: { kotlin: { extensions: ['.kt'] } } }, 'src/A.java', false],
])('with %j, %s is scanned: %s', (config, path, isScanned) => {
  const selection = readPushSelection({
    paths: ['confiqure.config.json'],
    read: () => JSON.stringify(config),
  });
  expect(selection.omissionOf(path) === undefined).toBe(isScanned);
});

test('related files come in the order of a stack, through supertypes and static fields', async () => {
  const plan = planPush(
    await read({
      'src/T.java': '@Confiqure.Tool class T { public First a(In q) {} public Box<Last> b() {} }',
      'src/In.java': 'class In extends Base { static Constant c; Unfollowed get() {} }',
      'src/First.java': 'enum First { A; Unfollowed u; }',
      'src/Last.java': 'record Last() {}',
      'src/Box.java': 'class Box<V> {}',
      'src/Base.java': 'class Base {}',
      'src/other/Constant.java': 'package other; class Constant {}',
      'src/Unfollowed.java': 'class Unfollowed {}',
      'src/Hook.java': 'class Hook { @Confiqure.DefaultCallbackHook void on() {} }',
      'elsewhere/U.java': toolTaking('In'),
    }),
  );
  const related = ['T', 'Last', 'Box', 'First', 'In', 'other/Constant', 'Base'].map(
    (name) => `src/${name}.java`,
  );
  expect(plan.tools.map(({ relatedFiles }) => relatedFiles)).toEqual([related]);
  expect(plan.files).toEqual([...related, 'src/Hook.java'].sort());
});

test('a nested type stands for the class around it', async () => {
  const plan = planPush(
    await read({
      'src/T.java':
        '@Confiqure.Tool class T { Service s; record In(Part p) {} public void a(In q) {} }',
      'src/Service.java': 'class Service {}',
      'src/Part.java': 'class Part {}',
    }),
  );
  expect(plan.files).toEqual(['src/Service.java', 'src/T.java']);
});

test('a doc is every comment before the declaration, raw', async () => {
  const { tools } = await read({
    'src/T.java':
      '@Confiqure.Tool class T { int n; // stray\n  /** A.\n   */\n @A /** lost */ public void a() {} }',
  });
  expect(pushedDocOf(tools[0]!.operations[0]!.method)).toBe('// stray\n/** A.\n   */');
  expect(pushedDocOf(tools[0]!.declaration)).toBeNull();
});
