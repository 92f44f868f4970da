// Gets the end-to-end tests a browser: one on PATH, else Debian's when root, else Playwright's.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { browserOnPath } from './browser.js';

/** @param {string} command */
function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

async function hasPlaywrightBrowser() {
  const { chromium } = await import('@playwright/test');
  return existsSync(chromium.executablePath());
}

function installDebianBrowser() {
  // Ubuntu's package of that name only points to a snap.
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return false;
  console.error("Installing Debian's Chromium for the end-to-end tests.");
  return run('apt-get update -qq; apt-get install -qq --no-install-recommends chromium >/dev/null');
}

const hasBrowser =
  browserOnPath() ||
  (await hasPlaywrightBrowser()) ||
  installDebianBrowser() ||
  run('playwright install chromium');

if (!hasBrowser) {
  console.error('The end-to-end tests need Chromium or Chrome on PATH, and none could be fetched.');
  process.exitCode = 1;
}
