import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import type { ElectronStandIn } from '../../support/electron.ts';

/** What a sandboxed preload script can require, over a function that reaches the stand-in. */
const sandboxElectron = `({
  contextBridge: { exposeInMainWorld: (name, api) => { window[name] = api; } },
  ipcRenderer: {
    invoke: (channel, message) => window.standInInvoke(channel, structuredClone(message)),
    on: (channel, listener) => window.addEventListener(channel, ({ detail }) => listener({}, detail)),
  },
})`;

/** Makes a browser's page the stand-in's window. Gives the function that ends it. */
export async function showInPage(electron: ElectronStandIn, page: Page) {
  const preload = readFileSync(electron.seen.windows[0].webPreferences.preload, 'utf8');
  await page.exposeFunction('standInInvoke', (channel: string, message: unknown) =>
    electron.invoke(channel, message),
  );
  await page.addInitScript(`((require) => {\n${preload}\n})(() => ${sandboxElectron})`);
  electron.toPage.on('message', (channel, detail) => {
    const dispatch = `dispatchEvent(new CustomEvent(...${JSON.stringify([channel, { detail }])}))`;
    // Electron too drops a message to a page that is going away.
    page.evaluate(dispatch).catch(() => undefined);
  });

  // A browser has no custom protocol, so loopback carries each request to the shell's handler.
  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, electron.webContents.mainFrame.url);
    const file = await electron.serveFile(new Request(url));
    response.writeHead(file.status, Object.fromEntries(file.headers)).end(await file.bytes());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return () => server.close().closeAllConnections();
}
