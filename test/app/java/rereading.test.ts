import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkJavaProject } from '../../../app/java/check.ts';
import { read, toolTaking } from './support.ts';
import type { Files } from './support.ts';

const VERSIONS: Record<string, string[]> = {
  'src/Tool.java': [
    toolTaking('Q'),
    toolTaking('Item'),
    toolTaking('Box<Item>'),
    `\n${toolTaking('Box<Lost>')}`,
    toolTaking('Box<Lost>'),
  ],
  'src/Q.java': [
    'class Q extends Base { @JsonProperty(Names.KEY) String someKey; Item item; Box<Item> box; }',
    'class Q { @JsonUnwrapped @Confiqure.SystemOnly Item item; Q next; }',
  ],
  'src/Base.java': ['class Base extends Root {}', 'class Base { enum Item { INNER } }', ''],
  'src/Root.java': ['class Root { int xOffset; }', 'class Root { @NotNull Lost lost; }'],
  'src/Item.java': ['class Item { String itemName; }', 'enum Item { A }', 'class Item {', ''],
  'src/Box.java': ['class Box<T> { T content; }', 'class Box<T> { List<T> contents; }'],
  'src/Names.java': [
    'class Names { static final String KEY = "a"; }',
    'class Names { static final String KEY = "b"; }',
  ],
  'src/application.properties': ['', 'spring.jackson.property-naming-strategy=SNAKE_CASE'],
  'pom.xml': ['', 'tools.jackson'],
};

const edits = fc.array(
  fc.constantFrom(
    ...Object.entries(VERSIONS).flatMap(([path, texts]) => texts.map((text) => ({ [path]: text }))),
  ),
  { minLength: 8 },
);

async function readIn(folder: string, files: Files) {
  const project = await read(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text])),
  );
  const outcome = [
    project.contract,
    checkJavaProject(project),
    project.files.map(({ path }) => path).sort(),
  ];
  return JSON.stringify(outcome).replaceAll(folder, '');
}

test('after any edits, a project reads as it does the first time', async () => {
  let copies = 0;
  const property = fc.asyncProperty(edits, async (changes) => {
    const files = Object.fromEntries(
      Object.entries(VERSIONS).map(([path, [text]]) => [path, text!]),
    );
    for (const change of changes) {
      Object.assign(files, change);
      expect(await readIn('edited', files)).toBe(await readIn(`copy${copies++}`, files));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('an edit reads no type again that it cannot change', async () => {
  const files = { 'src/Item.java': 'class Item { String name; }' };
  const [before, after] = [
    await read({ ...files, 'src/Tool.java': toolTaking('Item') }),
    await read({ ...files, 'src/Tool.java': toolTaking('List<Item>') }),
  ].map(({ contract }) => contract.types['java:Item']);
  expect(before).toMatchObject({ kind: 'object' });
  expect(after).toBe(before);
});
