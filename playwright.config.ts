import { defineConfig } from '@playwright/test';
import { browserOnPath } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: browserOnPath(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
