import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';

const TOOL = 'src/main/java/shop/OrdersTool.java';
const PROFILE = 'src/main/java/shop/Profile.java';
const FILES = {
  [TOOL]: `package shop;

import ai.confiqure.Confiqure;
import java.util.List;
import org.springframework.web.bind.annotation.*;

/** FLOW: orders. */
@Confiqure.Tool
@RestController
public class OrdersTool {
    /** Ships an order. */
    @Confiqure.Confirm
    @PostMapping("/ship")
    public Ack ship(@RequestBody Shipment shipment) {
        return null;
    }

    @PostMapping("/verify")
    public Ack verify(@RequestBody Ack ack) { return null; }
}
`,
  'src/main/java/shop/Shipment.java': `package shop;
import ai.confiqure.Confiqure;
import java.util.List;
public record Shipment(long orderId, int boxes, String note, List<String> tags, @Confiqure.Secret String pin) {}
`,
  'src/main/java/shop/Ack.java': 'package shop;\npublic record Ack(boolean ok) {}\n',
  [PROFILE]: `package shop;
import ai.confiqure.Confiqure;
@Confiqure.Setting
@Confiqure.ToolGate(tool = "ship", requires = "hours.isOpen")
public class Profile {
    public Plan plan;
    public Hours hours;
    public enum Plan { FREE, PRO }
    public static class Hours { /** Whether parcels are collected. */ public boolean isOpen; }
}
`,
  'toolclass.json': '{ "grounding": { "OrdersTool__ship": { "/note": "report" } } }',
};

function workbench(files: Record<string, string> = FILES) {
  const folder = tempFolder(files);
  const { call } = testConsole({ projectFolder: folder });
  const textOf = async (path: string) => {
    const { disk, draft } = await call('editor.open', { folder, path });
    return { text: (draft ?? disk).text, base: disk.version };
  };

  /** Replaces `old` without saving, and gives the place of the `‸` in the new text. */
  async function type(file: string, old: string, typed: string) {
    const { text, base } = await textOf(file);
    const marked = text.replace(old, () => typed);
    await call('editor.edit', { folder, path: file, text: marked.replace('‸', ''), base });
    const lines = marked.slice(0, marked.indexOf('‸')).split('\n');
    return { file, line: lines.length, column: lines.at(-1)!.length + 1 };
  }

  async function create(request) {
    const { edits } = await call('editor.scaffold', request);
    for (const { file: path, line, column, text: inserted } of edits.toReversed()) {
      const { text, base } = await textOf(path);
      const lines = text.split('\n');
      lines[line - 1] =
        lines[line - 1].slice(0, column - 1) + inserted + lines[line - 1].slice(column - 1);
      await call('editor.edit', { folder, path, text: lines.join('\n'), base });
    }
  }
  return { call, folder, type, create, textOf };
}

describe('problems', () => {
  it('come from the unsaved text, and leave the saved contract alone', async () => {
    const { call, type } = workbench();
    expect(
      (await call('editor.problems', {})).filter(({ severity }) => severity === 'error'),
    ).toEqual([]);
    const saved = await call('project.contract', {});
    const { line } = await type(TOOL, 'Shipment shipment', 'Shipmnt‸ shipment');
    expect(await call('editor.problems', {})).toContainEqual(
      expect.objectContaining({ file: TOOL, line, message: expect.stringContaining('Shipmnt') }),
    );
    expect(await call('project.contract', {})).toEqual(saved);
  });

  it('follow files that come and go on disk, in new folders too', async () => {
    const { call, folder } = workbench();
    const labels = async () =>
      (await call('editor.outline', {}))[0]?.children?.map(({ label }) => label);
    expect(await labels()).toEqual(['OrdersTool']);
    for (const place of ['more/src/a', 'target/a', 'node_modules/a']) {
      fs.mkdirSync(join(folder, place), { recursive: true });
      fs.writeFileSync(join(folder, place, 'B.java'), '@Confiqure.Tool public class B {}');
    }
    await expect.poll(labels, { timeout: 5000 }).toEqual(['B', 'OrdersTool']);
    fs.rmSync(join(folder, 'more'), { recursive: true });
    await expect.poll(labels, { timeout: 5000 }).toEqual(['OrdersTool']);
  });

  it('name a file that cannot be read, and the rest is still there', async () => {
    const { call } = workbench({ ...FILES, 'src/Huge.java': ' '.repeat(33 * 2 ** 20) });
    expect((await call('editor.problems', {}))[0]).toMatchObject({
      file: 'src/Huge.java',
      rule: 'unreadable-file',
    });
    expect((await call('project.contract', {})).toolClasses).toHaveLength(1);
  });
});

describe('completion', () => {
  const gate = 'requires = "hours.isOpen"';
  it.each([
    [PROFILE, 'tool = "ship"', 'tool = "‸"', ['ship', 'verify', 'nf_delete']],
    [
      PROFILE,
      gate,
      'requires = "(plan != null) && ho‸"',
      ['plan', 'hours', 'hours.isOpen', 'null', 'true', 'false'],
    ],
    [PROFILE, gate, `requires = "plan in {'FREE', '‸'}"`, ['FREE', 'PRO']],
    [PROFILE, gate, '‸', ['requires', 'message']],
    [PROFILE, gate, 'message = "‸"', []],
    [
      PROFILE,
      'public Plan',
      '@Confiqure.VerifiedBy(‸) public Plan',
      ['OrdersTool.class', 'value', 'message'],
    ],
    [
      TOOL,
      'Confirm',
      'Effect(value = ‸)',
      ['Confiqure.OperationEffect.PAGE_OPENING', 'Confiqure.OperationEffect.NONE'],
    ],
    [TOOL, 'Ships an', 'Ships @‸', []],
    [TOOL, '"/ship"', '"/ship", ‸', []],
  ])('in %s, with %s as %s', async (file, old, typed, labels) => {
    const { call, type } = workbench();
    const suggestions = await call('editor.complete', await type(file, old, typed));
    expect(suggestions.map(({ label }) => label)).toEqual(labels);
  });

  it('offers an annotation with its required members, and its import', async () => {
    const { call, type } = workbench();
    const cursor = await type('src/main/java/shop/Ack.java', 'public', '@Confiqure.To‸\npublic');
    expect(await call('editor.complete', cursor)).toContainEqual(
      expect.objectContaining({
        snippet: 'Confiqure.ToolGate(tool = "$1", requires = "$2")',
        replaces: expect.objectContaining({ column: 2, endColumn: 14 }),
        alsoEdit: expect.objectContaining({ line: 2, text: '\nimport ai.confiqure.Confiqure;\n' }),
      }),
    );
  });
});

describe('hover', () => {
  it.each([
    [TOOL, '@Confiqure.Confirm', '@Confi‸qure.Confirm', '@Confiqure.Confirm(text?, value?)'],
    [TOOL, '@Confiqure.Confirm', '@Asy‸nc', undefined],
    [TOOL, 'Ack ship', 'Ack sh‸ip', 'OrdersTool__ship(Shipment): Ack'],
    [PROFILE, 'requires', 'requi‸res', 'String requires'],
    [PROFILE, '"ship"', '"sh‸ip"', 'ship: OrdersTool__ship'],
    [PROFILE, 'hours.isOpen', 'hours.is‸Open', 'hours.isOpen: boolean'],
  ])('in %s, with %s as %s', async (file, old, typed, code) => {
    const { call, type } = workbench();
    expect((await call('editor.hover', await type(file, old, typed)))?.code).toBe(code);
  });
});

it.each([
  [TOOL, 'Shipment shipment', 'Ship‸ment shipment', 'src/main/java/shop/Shipment.java', 4],
  [PROFILE, '"ship"', '"sh‸ip"', TOOL, 14],
  [PROFILE, 'hours.isOpen', 'hours.is‸Open', PROFILE, 9],
])('goes from %s, %s, to the definition', async (from, old, typed, file, line) => {
  const { call, type } = workbench();
  expect(await call('editor.definition', await type(from, old, typed))).toMatchObject({
    file,
    line,
  });
});

describe('the preview', () => {
  it.each([
    [TOOL, 3, 'toolClass', 'OrdersTool'],
    [TOOL, 11, 'operation', 'OrdersTool__ship'],
    [TOOL, 19, 'operation', 'OrdersTool__verify'],
    [PROFILE, 6, 'object', 'Profile'],
    [PROFILE, 8, 'type', expect.stringContaining('Plan')],
  ])('at %s:%i is of the %s', async (file, line, kind, name) => {
    expect(await workbench().call('editor.preview', { file, line })).toMatchObject({ kind, name });
  });

  it('marks a map whose keys must be grounded', async () => {
    const { call, type } = workbench();
    const maps =
      'java.util.Map<String, Integer> stock, java.util.Map<Profile.Plan, Integer> byPlan';
    await type('src/main/java/shop/Ack.java', 'boolean ok', maps);
    const preview: any = await call('editor.preview', {
      kind: 'operation',
      name: 'OrdersTool__verify',
    });
    expect(preview.arguments.map((row) => [row.pointer, row.ungrounded])).toEqual([
      ['/stock', 'error'],
      ['/byPlan', undefined],
    ]);
  });

  it('tells which arguments must be grounded, as the engine then does', async () => {
    const { call } = workbench();
    const preview: any = await call('editor.preview', {
      kind: 'operation',
      name: 'OrdersTool__ship',
    });
    const expected = [
      ['/orderId', 'error'],
      ['/note', 'warning'],
      ['/tags/*', 'error'],
    ];
    expect(
      preview.arguments.filter((row) => row.ungrounded).map((row) => [row.pointer, row.ungrounded]),
    ).toEqual(expected);
    expect(preview.gatedBy).toMatchObject([{ name: 'Profile' }]);

    const tried = await call('editor.try', attempt({ said: '' }));
    const ungrounded = tried!.call.findings.filter(({ code }) => code === 'ungrounded');
    expect(ungrounded.map(({ path, severity }) => [path.replace('0', '*'), severity])).toEqual(
      expected,
    );
  });
});

function attempt(changes = {}) {
  return {
    function: 'OrdersTool__ship',
    arguments:
      '{"orderId":9007199254740993,"boxes":2,"note":"fragile","tags":["gift"],"pin":"hunter2-pin"}',
    said: 'Ship 9007199254740993, a fragile gift',
    records: { Profile: '{"hours":{"isOpen":true}}' },
    isConfirmed: true,
    isMobile: false,
    ...changes,
  };
}

describe('trying a call', () => {
  it('keeps every digit, and shows a secret only as its reference', async () => {
    const { call, masked } = (await workbench().call('editor.try', attempt()))!;
    expect(call.request?.body).toBe(
      '{"orderId":9007199254740993,"boxes":2,"note":"fragile","tags":["gift"],"pin":"secret_ref:pin"}',
    );
    expect(JSON.stringify({ call, masked })).not.toContain('hunter2');
  });

  it.each([
    [{ isConfirmed: false }, 'unconfirmed', []],
    [{ records: {} }, 'rejected', ['gate_closed']],
    [{ arguments: '{' }, 'rejected', ['bad_json']],
  ])('with %j is %s', async (changes, verdict, codes) => {
    const { call } = (await workbench().call('editor.try', attempt(changes)))!;
    expect([call.verdict, call.findings.map(({ code }) => code)]).toEqual([verdict, codes]);
  });
});

describe('templates', () => {
  const folder = 'src/main/java/com/acme';

  it('build a project from nothing that has no problems', async () => {
    const { call, create, textOf } = workbench({});
    await create({ template: 'toolClass', name: 'ReturnsTool', folder });
    for (const kind of ['server', 'browser', 'async']) {
      const types = { input: 'ReturnsQuery', output: 'Done' };
      await create({
        template: 'operation',
        toolClass: 'ReturnsTool',
        name: `${kind}Step`,
        kind,
        confirm: true,
        ...types,
      });
    }
    for (const kind of ['Setting', 'List', 'User.Setting', 'User.List', 'Facts']) {
      await create({ template: 'object', name: `My${kind.replace('.', '')}`, folder, kind });
    }

    expect(await call('editor.problems', {})).toEqual([]);
    const { toolClasses, objects } = await call('project.contract', { edited: true });
    expect(toolClasses[0]?.operations.map(({ route }) => route)).toEqual([
      { kind: 'server', path: '/api/confiqure/returns/find' },
      { kind: 'server', path: '/api/confiqure/returns/server-step' },
      { kind: 'browser', handler: 'ReturnsTool.browserStep' },
      { kind: 'async', path: '/api/confiqure/returns/async-step' },
    ]);
    expect(objects).toHaveLength(5);
    expect((await textOf(`${folder}/Done.java`)).text).toMatch(/^package com\.acme;/);
  });

  it.each([
    [{ template: 'toolClass', name: 'OrdersTool', folder: 'src/main/java/shop' }, 'already exists'],
    [{ template: 'toolClass', name: 'A', folder: '../elsewhere' }, 'source folders'],
    [{ template: 'toolClass', name: 'a b', folder }, 'starts with a capital'],
  ])('refuse %j', async (request, cause) => {
    await expect(workbench().create(request)).rejects.toThrow(cause);
  });
});
