import { app, BrowserWindow, dialog, Menu, nativeTheme } from 'electron';
import type { Session, WebContents } from 'electron';
import { iconFile, preloadFile } from '../runtime/paths.ts';
import { isPageUrl } from './page-protocol.ts';

const clipboardPermissions = new Set([
  'clipboard-read',
  'clipboard-sanitized-write',
  'deprecated-sync-clipboard-read',
]);

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    name: 'console',
    windowStatePersistence: true,
    width: 1360,
    height: 860,
    minWidth: 900,
    minHeight: 560,
    icon: iconFile,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16171b' : '#ffffff',
    webPreferences: {
      preload: preloadFile,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  restrictSession(window.webContents.session);
  forbidNavigation(window.webContents);
  askBeforeLeavingEdits(window);
  offerReloadAfterCrash(window);
  addTextMenu(window);
  return window;
}

function restrictSession(session: Session): void {
  session.setPermissionCheckHandler((_contents, name) => clipboardPermissions.has(name));
  session.setPermissionRequestHandler((_contents, name, answer) =>
    answer(clipboardPermissions.has(name)),
  );
  // Chromium downloads a dictionary for each language, even for a window that checks no spelling.
  session.setSpellCheckerLanguages([]);
}

function forbidNavigation(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && isPageUrl(event.url);
    if (!isReload) event.preventDefault();
  });
}

/** Without this, a page that prevents unloading leaves a window that silently will not close. */
function askBeforeLeavingEdits(window: BrowserWindow): void {
  window.webContents.on('will-prevent-unload', (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: 'question',
      message: 'Some edits are not saved to their files.',
      detail: 'They will be here when you open this project again.',
      buttons: ['Leave', 'Stay'],
      defaultId: 1,
      cancelId: 1,
    });
    // It is the page's objection that is prevented.
    if (choice === 0) event.preventDefault();
  });
}

function offerReloadAfterCrash(window: BrowserWindow): void {
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: `The page stopped (${reason}).`,
      detail: 'Your sessions and unsaved edits are kept.',
      buttons: ['Reload', 'Quit'],
    });
    if (response === 0) window.webContents.reload();
    else app.quit();
  });
}

/** Electron has no context menu of its own. */
function addTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate([
      { role: 'cut', enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', enabled: editFlags.canPaste },
    ]).popup({ window });
  });
}
