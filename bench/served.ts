import { chromium } from '@playwright/test';
import type { Browser, Page } from '@playwright/test';
import type { CallInput, CallName, CallOutput } from '../app/api/table.ts';
import { browserOnPath } from '../scripts/browser.js';
import { connectServed, startServing } from '../test/support/serve.ts';
import { toolclass } from './processes.ts';

export interface Served {
  url: string;
  call: <Name extends CallName>(name: Name, input: CallInput<Name>) => Promise<CallOutput<Name>>;
  stop: () => Promise<unknown>;
}

/** With no project, the console opens what a first start opens. */
export async function serve(dataFolder: string, ...project: string[]): Promise<Served> {
  const command = toolclass('serve', ...project, '--no-open', '--port', '0');
  const { url, stop } = await startServing(command, { TOOLCLASS_DATA_DIR: dataFolder });
  let api: ReturnType<typeof connectServed> | undefined;
  return {
    url,
    stop,
    async call(name, input) {
      const { output, error } = await (await (api ??= connectServed(url))).call(name, input);
      if (error) throw new Error(`${name}: ${error.message}`);
      return output;
    },
  };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: browserOnPath(), args: ['--disable-gpu'] });
}

export function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1280, height: 800 } });
}

/** Resolves in the first frame that has a match, where Playwright's own waiting backs off. */
export async function shown(page: Page, selector: string, text = ''): Promise<void> {
  await page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll(wanted.selector)].some(({ textContent }) =>
        textContent.includes(wanted.text),
      ),
    { selector, text },
  );
}
