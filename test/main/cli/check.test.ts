import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';

const source = (mapping: string) => `import org.springframework.web.bind.annotation.*;
/** Flow. */ @Confiqure.Tool @RestController class T {
\t${mapping} public void a() {}
}`;
const faulty = () => tempFolder({ 'src/my shop/T.java': source('@GetMapping("/a")') });

test('text has a code frame, the quick fix and a count', async () => {
  const { status, stdout } = await toolclass(['check'], { cwd: faulty() });
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(
      /^src\/my shop\/T\.java:3:2: error: .*@GetMapping\. \[post-mapping-only]$/,
    ),
    '  3 |     @GetMapping("/a") public void a() {}',
    '    |     ^^^^^^^^^^^^^^^^^',
    '  Quick fix: Use @PostMapping',
    '',
    '1 error and 0 warnings in 1 operation and 0 objects.',
    '',
  ]);
});

test('a frame shows only a part of a long line, and no control character', async () => {
  const folder = tempFolder({
    'src/T.java': source(`/* ${'x'.repeat(500)}\u001b[2J */ @GetMapping`),
  });
  const [, code, mark] = (await toolclass(['check', folder])).stdout.split('\n');
  expect(code).toMatch(/^ {2}3 \| …x+\\u001b\[2J \*\/ @GetMapping/);
  expect(mark!.indexOf('^')).toBe(code!.indexOf('@'));
});

test('JSON, where warnings alone exit with 0', async () => {
  const folder = tempFolder({ 'src/T.java': source('@PostMapping("/a" + "/b")') });
  const { status, stdout } = await toolclass(['check', folder, '--format', 'json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { file: 'src/T.java', line: 3, column: 15, severity: 'warning', rule: 'joined-literal' },
  ]);
});

test('SARIF', async () => {
  const log = JSON.parse((await toolclass(['check', faulty(), '--format', 'sarif'])).stdout);
  const artifactLocation = { uri: 'src/my%20shop/T.java' };
  const region = { startLine: 3, startColumn: 2, endLine: 3, endColumn: 19 };
  const replacements = [{ deletedRegion: region, insertedContent: { text: '@PostMapping("/a")' } }];
  expect(log.version).toBe('2.1.0');
  expect(log.runs[0].tool.driver.rules).toContainEqual(
    expect.objectContaining({ id: 'post-mapping-only' }),
  );
  expect(log.runs[0].results).toMatchObject([
    {
      ruleId: 'post-mapping-only',
      level: 'error',
      locations: [{ physicalLocation: { artifactLocation, region } }],
      fixes: [{ artifactChanges: [{ artifactLocation, replacements }] }],
    },
  ]);
});

test('a folder with nothing to check says so, and a missing one exits with 2', async () => {
  const folder = tempFolder();
  expect((await toolclass(['check', folder])).stdout).toContain('No operation or object was found');
  expect(await toolclass(['check', join(folder, 'gone')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone'),
  });
});
