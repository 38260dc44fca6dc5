import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { vi } from 'vitest';
import { freePort, isListening } from '../support/loopback.ts';
import { findProgram } from '../support/outside-parts.ts';
import { openSession } from './webdriver.ts';

interface Kind {
  name: string;
  driver: string | undefined;
  howToGet: string;
  capabilities: object;
  needsDisplay: boolean;
  /** Whether a frame on another website may have a cookie that is kept apart for that website. */
  keepsFrameCookies: boolean;
}

// Playwright drives only its own patched builds of these two. These are the ones that visitors have.
export const KINDS: Kind[] = [
  {
    name: 'Firefox',
    driver: findProgram(['geckodriver'], []),
    howToGet: 'Install Firefox and geckodriver.',
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
    needsDisplay: false,
    keepsFrameCookies: true,
  },
  {
    name: 'WebKit',
    driver: findProgram(['WebKitWebDriver'], []),
    howToGet: "Install Debian's webkit2gtk-driver and xvfb.",
    capabilities: {},
    needsDisplay: true,
    keepsFrameCookies: false,
  },
];

async function startDisplay() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  return { name: `:${String(number).trim()}`, stop: () => xvfb.kill() };
}

export async function startBrowser({ driver, capabilities, needsDisplay }: Kind) {
  const display = needsDisplay ? await startDisplay() : undefined;
  const port = await freePort();
  const child = spawn(driver as string, [`--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, DISPLAY: display?.name },
  });
  function stopPrograms() {
    child.kill();
    display?.stop();
  }
  try {
    await vi.waitUntil(() => isListening(port), { timeout: 30_000 });
    const browser = await openSession(`http://127.0.0.1:${port}`, capabilities);
    return { ...browser, stop: () => browser.end().finally(stopPrograms) };
  } catch (error) {
    stopPrograms();
    throw error;
  }
}
