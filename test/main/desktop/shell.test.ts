import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Channel } from '../../../main/desktop/channels.ts';
import { electronEvent, ElectronStandIn } from '../../support/electron.ts';
import { tempFolder } from '../../support/folders.ts';

vi.spyOn(console, 'log').mockReturnValue();

async function startShell({
  project = tempFolder(),
  dataFolder = tempFolder(),
  hasLock = true,
} = {}) {
  const electron = new ElectronStandIn();
  electron.answers.hasLock = hasLock;
  await electron.start(tempFolder(), [project], { TOOLCLASS_DATA_DIR: dataFolder });
  onTestFinished(async () => {
    await electron.quit();
  });
  async function openFolder() {
    const answer = await electron.invoke(Channel.call, '{"name":"project.current","input":{}}');
    return JSON.parse(answer as string).output.project.folder;
  }
  return { electron, project, dataFolder, openFolder };
}

describe('the window', () => {
  test('is sandboxed and isolated, and remembers its place', async () => {
    const { electron, dataFolder } = await startShell();
    const [options] = electron.seen.windows;
    expect(options).toMatchObject({
      name: 'console',
      windowStatePersistence: true,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
    });
    expect(electron.seen.paths.userData).toBe(join(dataFolder, 'desktop'));
    expect(existsSync(options.icon)).toBe(true);
    const preload = readFileSync(options.webPreferences.preload, 'utf8');
    expect(preload.match(/require\(.*?\)|^import /gm)).toEqual(['require("electron")']);
  });

  test('goes nowhere but to its own page', async () => {
    const { electron } = await startShell();
    function isAllowed(url: string, isMainFrame = true) {
      const event = electronEvent({ url, isMainFrame });
      electron.webContents.emit('will-frame-navigate', event);
      return !event.defaultPrevented;
    }
    expect(isAllowed('toolclass://console/#sessions')).toBe(true);
    expect(isAllowed('toolclass://console/', false)).toBe(false);
    for (const url of ['https://shop.test/', 'file:///a.json', 'toolclass://console/icon.svg'])
      expect(isAllowed(url), url).toBe(false);
    expect(electron.openWindow({ url: 'https://shop.test/' })).toEqual({ action: 'deny' });
  });

  test('may use the clipboard and nothing else', async () => {
    const { electron } = await startShell();
    const cases = {
      'clipboard-read': true,
      'clipboard-sanitized-write': true,
      media: false,
      openExternal: false,
    };
    for (const [name, isAllowed] of Object.entries(cases)) {
      const answer = vi.fn();
      electron.requestPermission(null, name, answer);
      expect(answer).toHaveBeenCalledWith(isAllowed);
      expect(electron.checkPermission(null, name)).toBe(isAllowed);
    }
  });

  test.each([
    { choice: 'Leave', button: 0, closes: true },
    { choice: 'Stay', button: 1, closes: false },
  ])('with unsaved edits obeys $choice', async ({ button, closes }) => {
    const { electron } = await startShell();
    electron.answers.button = button;
    const event = electronEvent();
    electron.webContents.emit('will-prevent-unload', event);
    expect(event.defaultPrevented).toBe(closes);
  });

  test('offers to reload a page that crashed, or to quit', async () => {
    const { electron } = await startShell();
    const reload = vi.fn();
    const showMessageBox = async () => ({ response: electron.answers.button });
    Object.assign(electron.webContents, { reload });
    Object.assign(electron.module.dialog, { showMessageBox });
    const crash = () => electron.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    crash();
    await vi.waitFor(() => expect(reload).toHaveBeenCalledOnce());
    electron.answers.button = 1;
    crash();
    expect(await electron.exited.promise).toBe(0);
  });

  test('ends the app when it closes', async () => {
    const { electron } = await startShell();
    electron.app.emit('window-all-closed');
    expect(await electron.exited.promise).toBe(0);
  });
});

test('the protocol serves the built page under a strict policy, and no other file', async () => {
  const { electron } = await startShell();
  const get = (url: string) => electron.serveFile(new Request(url));
  expect(electron.seen.schemes).toMatchObject([{ privileges: { standard: true, secure: true } }]);
  const page = await get('toolclass://console/');
  expect(page.headers.get('Content-Security-Policy')).toContain("script-src 'self';");
  expect(await page.text()).toContain('<div id="root">');
  for (const path of ['../', '%2e%2e/', '..%2f', '..\\', 'assets/../../'])
    expect((await get(`toolclass://console/${path}main/cli.js`)).status, path).toBe(404);
  expect((await get('toolclass://other/index.html')).status).toBe(404);
});

describe('IPC', () => {
  test('answers no other frame and no other page, on any channel', async () => {
    const { electron } = await startShell();
    const { event: _event, menuCommand: _menuCommand, ...invoked } = Channel;
    const ownFrame = Object.assign(electron.webContents.mainFrame, { url: 'https://shop.test/' });
    for (const channel of Object.values(invoked))
      for (const frame of [null, { url: 'toolclass://console/' }, ownFrame])
        await expect(electron.invoke(channel, '', frame)).rejects.toThrow('only its own page');
  });

  test('checks each message', async () => {
    const { electron } = await startShell();
    await expect(electron.invoke(Channel.setTheme, 'pink')).rejects.toThrow('Invalid option');
    await electron.invoke(Channel.setTheme, 'dark');
    expect(electron.module.nativeTheme.themeSource).toBe('dark');
  });

  test('chooses a folder and saves a file where the user says, unless they cancel', async () => {
    const { electron } = await startShell();
    const file = { name: 'tools.json', text: '[19.90, "é"]' };
    expect(await electron.invoke(Channel.chooseFolder)).toBeUndefined();
    expect(await electron.invoke(Channel.saveTextFile, file)).toBe(false);
    const path = join(tempFolder(), 'chosen');
    electron.answers.path = path;
    expect(await electron.invoke(Channel.chooseFolder)).toBe(path);
    expect(await electron.invoke(Channel.saveTextFile, file)).toBe(true);
    expect(readFileSync(path, 'utf8')).toBe(file.text);
  });
});

describe('the menu', () => {
  test("has the Edit roles and the page's commands, whose keys it leaves to the page", async () => {
    const { electron } = await startShell();
    await electron.invoke(Channel.setMenuCommands, [
      { id: 'palette', title: 'Find & Run', menu: 'Go', shortcut: 'Mod+Shift+P' },
      { id: 'next', title: 'Next', menu: 'Go', shortcut: 'Alt+ArrowDown' },
      { id: 'down', title: 'Down', menu: 'Go', shortcut: 'J' },
    ]);
    expect(electron.seen.menu).toContainEqual({ role: 'editMenu' });
    const items = electron.menuItems('&Go');
    expect(items).toMatchObject([
      { label: 'Find && Run', accelerator: 'CommandOrControl+Shift+P', registerAccelerator: false },
      { accelerator: 'Alt+Down' },
      { accelerator: undefined },
    ]);
    const sent = vi.fn();
    electron.toPage.on('message', sent);
    items[0].click({}, {}, { triggeredByAccelerator: true });
    items[1].click({}, {}, {});
    expect(sent.mock.calls).toEqual([[Channel.menuCommand, 'next']]);
  });

  test('opens a recent project', async () => {
    const { electron, project, openFolder } = await startShell();
    const other = tempFolder();
    electron.app.emit('open-file', electronEvent(), other);
    const labels = () => electron.menuItems('Open Recent').map(({ label }) => label);
    await expect.poll(labels, { timeout: 30_000 }).toEqual([other, project]);
    electron.menuItems('Open Recent')[1].click();
    expect(await openFolder()).toBe(project);
  });
});

describe('a second start', () => {
  test('hands over its folder and opens no window', async () => {
    const { electron, project } = await startShell({ hasLock: false });
    expect(await electron.exited.promise).toBe(0);
    expect(electron.seen).toMatchObject({ lockData: { projectFolder: project }, windows: [] });
  });

  test('brings the first window forward on its folder, or says why not', async () => {
    const { electron, project, openFolder } = await startShell();
    const startAgain = (projectFolder: string) =>
      electron.app.emit('second-instance', electronEvent(), [], '', { projectFolder });
    startAgain(join(project, 'gone'));
    await expect.poll(() => electron.seen.errors, { timeout: 30_000 }).toHaveLength(1);
    expect(electron.seen.errors[0]).toContain('gone');
    expect(await openFolder()).toBe(project);
    const other = tempFolder();
    startAgain(other);
    await expect.poll(openFolder, { timeout: 30_000 }).toBe(other);
    expect(electron.seen.focused).toBe(2);
  });
});

test('a data folder that cannot be made gets a message', async () => {
  vi.spyOn(console, 'error').mockReturnValueOnce();
  const dataFolder = join(tempFolder({ file: '' }), 'file');
  const { electron } = await startShell({ dataFolder });
  expect(await electron.exited.promise).toBe(2);
  expect(electron.seen.errors).toEqual([expect.stringContaining(dataFolder)]);
});
