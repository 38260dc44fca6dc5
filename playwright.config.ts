import { defineConfig } from '@playwright/test';
import { findChromium, skipping } from './test/support/outside-parts.ts';

const executablePath = findChromium();
if (!executablePath) skipping('the browser tests', 'Install Chromium, or set TEST_CHROMIUM to its path.');

export default defineConfig({
  testDir: 'test/browser',
  testMatch: executablePath ? '*.spec.ts' : [],
  workers: 2,
  // Some steps wait for real models. The limits only end a test that hangs, however busy the machine is.
  timeout: 240_000,
  expect: { timeout: 90_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 90_000,
    // Headless Chromium's own user agent is, rightly, not counted as a visitor.
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath, args: ['--disable-gpu', '--disable-quic'] },
  },
});
