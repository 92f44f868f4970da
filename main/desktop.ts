import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { dataFolder } from '../app/store/data-folder.ts';
import { messageOf } from '../app/user-error.ts';
import { readArguments } from './desktop/arguments.ts';
import { registerPageScheme } from './desktop/page-protocol.ts';
import { runShell } from './desktop/shell.ts';

const { projectFolder, isSmoke } = readArguments();

// Everything up to `runShell` must happen before Electron is ready, so nothing here awaits.
function start(): void {
  // A smoke start leaves the user's data, and a window that is already open, alone.
  const folder = isSmoke ? mkdtempSync(join(tmpdir(), 'toolclass-smoke-')) : dataFolder();

  // The single-instance lock belongs to this folder: one window for each data folder.
  const userData = join(folder, 'desktop');
  mkdirSync(userData, { recursive: true, mode: 0o700 });
  app.setPath('userData', userData);
  if (!app.requestSingleInstanceLock({ projectFolder })) return app.quit();

  registerPageScheme();
  runShell({ dataFolder: folder, projectFolder, isSmoke }).catch(fail);
}

function fail(error: unknown): void {
  console.error(messageOf(error));
  if (!isSmoke) dialog.showErrorBox('Toolclass Console could not start', messageOf(error));
  app.exit(2);
}

try {
  start();
} catch (error) {
  fail(error);
}
