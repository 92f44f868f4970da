import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderSources, isSourceFile, listSourceFiles } from '../../../app/java/source-files.ts';
import { tempFolder } from '../../support/folders.ts';

const COUNTED = [
  'A.java',
  'api/pom.xml',
  'api/src/main/java/shop/build/A.java',
  'api/src/main/java/shop/target/classes/A.java',
  'api/src/main/java/shop/test/A.java',
  'api/src/main/resources/application.yml',
  'app/com/acme/build/A.java',
  'confiqure.config.json',
  'src/it/negozio/A.java',
];
const SKIPPED = [
  '.git/A.java',
  'README.md',
  'api/build/generated/A.java',
  'api/src/integrationTest/java/A.java',
  'api/src/test/java/A.java',
  'api/src/test/resources/application.yml',
  'api/target/generated-sources/src/main/java/A.java',
  'node_modules/x/A.java',
  'src/._A.java',
  'src/service/target/generated-sources/A.java',
  'target/A.java',
];

test('test sources and build output are left out, but not packages that share their names', () => {
  const all = [...COUNTED, ...SKIPPED];
  expect(listSourceFiles(tempFolder(Object.fromEntries(all.map((path) => [path, '']))))).toEqual(
    COUNTED,
  );
  expect(all.filter(isSourceFile)).toEqual(COUNTED);
});

test('links are not followed', () => {
  const outside = tempFolder({ 'Private.java': '' });
  const root = tempFolder({ 'A.java': '' });
  symlinkSync(outside, join(root, 'linked'));
  symlinkSync(join(outside, 'Private.java'), join(root, 'B.java'));
  symlinkSync(root, join(root, 'loop'));
  expect(listSourceFiles(root)).toEqual(['A.java']);
});

test('a byte order mark is dropped', () => {
  expect(folderSources(tempFolder({ 'A.java': '\uFEFFclass A {}' })).read('A.java')).toBe(
    'class A {}',
  );
});

test('a missing folder is named', () => {
  expect(() => listSourceFiles(join(tempFolder(), 'gone'))).toThrow(
    /Cannot read the folder .*gone/,
  );
});
