import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { MenuItemConstructorOptions } from 'electron';
import { copyPackage } from './package-copy.ts';

/** An event as Electron makes it. */
export function electronEvent(details: object = {}) {
  const event = { ...details, defaultPrevented: false, preventDefault() {} };
  event.preventDefault = () => void (event.defaultPrevented = true);
  return event;
}

/** The part of `electron` that the shell uses, with the real one's rules about what comes when. */
export class ElectronStandIn {
  readonly exited = Promise.withResolvers<number>();
  readonly loaded = Promise.withResolvers<void>();
  readonly #ready = Promise.withResolvers<void>();
  readonly #handlers = new Map<string, (event: object, message: unknown) => unknown>();
  #isReady = false;

  /** What the shell has asked for. */
  readonly seen = {
    paths: {} as Record<string, string>,
    lockData: undefined as unknown,
    schemes: [] as any[],
    windows: [] as any[],
    menu: [] as MenuItemConstructorOptions[],
    errors: [] as string[],
    focused: 0,
    printed: [] as string[],
  };
  /** What the user and the system answer. */
  readonly answers = {
    hasLock: true,
    button: 0,
    path: undefined as string | undefined,
    runScript: (_script: string): Promise<unknown> => Promise.reject(new Error('No page.')),
  };
  /** Emits `message` with what the shell sends to the page. */
  readonly toPage = new EventEmitter();
  serveFile!: (request: Request) => Promise<Response>;
  openWindow!: (details: object) => object;
  checkPermission!: (contents: unknown, name: string) => boolean;
  requestPermission!: (contents: unknown, name: string, answer: (yes: boolean) => void) => void;

  readonly webContents = Object.assign(new EventEmitter(), {
    mainFrame: { url: '' },
    session: {
      setPermissionCheckHandler: (handler: any) => (this.checkPermission = handler),
      setPermissionRequestHandler: (handler: any) => (this.requestPermission = handler),
      setSpellCheckerLanguages() {},
    },
    setWindowOpenHandler: (handler: any) => (this.openWindow = handler),
    send: (channel: string, message: unknown) =>
      this.toPage.emit('message', channel, structuredClone(message)),
    executeJavaScript: (script: string) => this.answers.runScript(script),
  });

  readonly app = Object.assign(new EventEmitter(), {
    setPath: this.#when(false, (name, path) => (this.seen.paths[name] = path)),
    requestSingleInstanceLock: (data: unknown) => {
      this.seen.lockData = data;
      return this.answers.hasLock;
    },
    whenReady: () => this.#ready.promise,
    addRecentDocument() {},
    exit: (status: number) => this.exited.resolve(status),
    quit: () => {
      const event = electronEvent();
      this.app.emit('will-quit', event);
      if (!event.defaultPrevented) this.exited.resolve(0);
    },
  });

  readonly module = {
    app: this.app,
    nativeTheme: { themeSource: 'system', shouldUseDarkColors: false },
    protocol: {
      registerSchemesAsPrivileged: this.#when(false, (schemes) => (this.seen.schemes = schemes)),
      handle: this.#when(true, (_scheme, handler) => (this.serveFile = handler)),
    },
    ipcMain: { handle: (channel: string, handler: any) => this.#handlers.set(channel, handler) },
    Menu: {
      buildFromTemplate: (template: unknown) => template,
      setApplicationMenu: (menu: any) => (this.seen.menu = menu),
    },
    dialog: {
      showErrorBox: (_title: string, message: string) => this.seen.errors.push(message),
      showMessageBoxSync: () => this.answers.button,
      showOpenDialog: async () => ({ filePaths: this.answers.path ? [this.answers.path] : [] }),
      showSaveDialog: async () => ({
        canceled: !this.answers.path,
        filePath: this.answers.path ?? '',
      }),
    },
    BrowserWindow: this.#when(true, (options) => {
      this.seen.windows.push(options);
      return {
        webContents: this.webContents,
        isDestroyed: () => false,
        isMinimized: () => false,
        focus: () => this.seen.focused++,
        loadURL: async (url: string) => {
          this.webContents.mainFrame.url = url;
          this.loaded.resolve();
        },
      };
    }),
  };

  /** Runs the built main bundle in this process, as `electron PACKAGE ...args` would. */
  async start(root: string, args: string[], env: NodeJS.ProcessEnv) {
    Object.assign(globalThis, { electronStandIn: this.module });
    const folder = copyPackage(root, {
      'package.json': '{ "type": "module", "main": "index.js" }',
      'index.js': `export const { ${Object.keys(this.module).join()} } = electronStandIn;`,
    });
    const { argv, env: usualEnv } = process;
    Object.assign(process, {
      argv: ['electron', '--inspect=0', folder, ...args],
      env: { ...usualEnv, ...env },
      defaultApp: true,
    });
    try {
      await import(pathToFileURL(join(folder, 'out/main/desktop.js')).href);
    } finally {
      Object.assign(process, { argv, env: usualEnv, defaultApp: undefined });
    }
    this.#isReady = true;
    this.#ready.resolve();
    await Promise.race([this.loaded.promise, this.exited.promise]);
  }

  /** `ipcRenderer.invoke`, from the window's own page unless another frame is given. */
  async invoke(
    channel: string,
    message?: unknown,
    senderFrame: unknown = this.webContents.mainFrame,
  ) {
    const handler = this.#handlers.get(channel)!;
    return structuredClone(await handler({ senderFrame }, structuredClone(message)));
  }

  menuItems(label: string) {
    const items = this.seen.menu.flatMap((menu) => [menu, ...((menu.submenu ?? []) as any[])]);
    return items.find((item) => item.label === label)?.submenu as any[];
  }

  async quit() {
    this.app.quit();
    return await this.exited.promise;
  }

  #when(isReady: boolean, run: (...args: any[]) => unknown) {
    const isAllowed = () => this.#isReady === isReady;
    return function (...args: any[]) {
      if (!isAllowed()) throw new Error(`Called ${isReady ? 'before' : 'after'} the app is ready.`);
      return run(...args);
    };
  }
}
