import { describe, expect, test } from 'vitest';
import { checkJavaProject } from '../../../app/java/check.ts';
import { readJavaProject } from '../../../app/java/project.ts';
import { planPush } from '../../../app/java/push/plan.ts';
import { folderSources } from '../../../app/java/source-files.ts';
import { tempFolder } from '../../support/folders.ts';
import { type Files, sketch } from './support.ts';

const TOOL = 'web/src/main/java/shop/web/OrdersTool.java';
const REQUEST = 'api/src/main/java/shop/api/Refund.java';
const BASE = 'libs/core/src/main/java/shop/core/Change.java';
const MONEY = 'libs/core/src/main/java/shop/core/Money.java';
const IMPOSTOR = 'package shop.core; public record Money(String wrong) {}';

const MODULES = {
  [TOOL]: `package shop.web;
    import ai.confiqure.Confiqure;
    import shop.api.Refund;
    /** Flow. */ @Confiqure.Tool @RestController
    public class OrdersTool { @PostMapping("/a") public void send(@RequestBody Refund r) {} }`,
  'web/src/main/resources/application.yml':
    'spring:\n  jackson:\n    property-naming-strategy: SNAKE_CASE\n',
  'web/src/test/java/shop/core/Money.java': IMPOSTOR,
  [REQUEST]: `package shop.api;
    import shop.core.*;
    public class Refund extends Change<Money> { @NotNull public Long orderId; }`,
  [BASE]: 'package shop.core; public abstract class Change<T> { public T newValue; }',
  [MONEY]: 'package shop.core; public record Money(long cents) {}',
};

const BUILDS: Record<string, Files> = {
  Maven: {
    'pom.xml':
      '<project><modules><module>web</module><module>api</module><module>libs/core</module></modules></project>',
    'web/pom.xml': '<project/>',
    'api/pom.xml': '<project/>',
    'libs/core/pom.xml': '<project/>',
    'api/target/generated-sources/annotations/shop/core/Money.java': IMPOSTOR,
  },
  Gradle: {
    'settings.gradle.kts': 'include("web", "api", "libs:core")',
    'web/build.gradle.kts': 'dependencies { implementation(project(":api")) }',
    'api/build.gradle': "dependencies { api project(':libs:core') }",
    'libs/core/build.gradle': '',
    'api/build/generated/sources/annotationProcessor/java/main/shop/core/Money.java': IMPOSTOR,
    'api/src/testFixtures/java/shop/core/Money.java': IMPOSTOR,
    '.gradle/shop/core/Money.java': IMPOSTOR,
  },
};

describe.each(Object.entries(BUILDS))('three %s modules', (_, build) => {
  const open = (others: Files = {}) =>
    readJavaProject(folderSources(tempFolder({ ...MODULES, ...build, ...others })));

  test("a type is put together from all three, under the application's naming strategy", async () => {
    const { contract, files } = await open();
    expect(sketch(contract.toolClasses[0]!.operations[0]!.input, contract.types)).toBe(
      '{new_value: {cents!: integer64}, order_id!: integer64}',
    );
    expect(files.map(({ path }) => path).sort()).toEqual([REQUEST, BASE, MONEY, TOOL]);
  });

  test('a push from the top finds nothing until the scan paths name the modules', async () => {
    expect(checkJavaProject(await open())).toMatchObject([{ file: TOOL, rule: 'file-not-pushed' }]);
    const configured = await open({ 'confiqure.config.json': '{"scanPaths": ["**/src/main"]}' });
    expect(checkJavaProject(configured)).toEqual([]);
    expect(planPush(configured).files).toEqual([REQUEST, BASE, MONEY, TOOL]);
  });
});
