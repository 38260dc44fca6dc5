import { readFileSync } from 'node:fs';
import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test';
import type * as axe from 'axe-core';
import { type Owner, signUp } from '../support/client.ts';
import { runCommand, serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';

export { expect };

export async function signIn(context: BrowserContext, owner: Owner) {
  const [name = '', value = ''] = owner.cookie().split('=');
  await context.addCookies([{ name, value, url: owner.url }]);
}

interface Server extends Awaited<ReturnType<typeof serve>> {
  /** Runs an `askwell` command on the same database, and gives what it printed. */
  run(...args: string[]): Promise<string>;
}

export const test = base.extend<
  { owner: Owner; dashboard: Page; failOnErrors: null },
  { settings: Record<string, string>; server: Server }
>({
  settings: [{}, { scope: 'worker', option: true }],
  server: [
    async ({ settings }, use) => {
      const database = await createDatabase('');
      const server = await serve({ ...database.env, ...settings });
      const env = { ...database.env, PUBLIC_URL: server.url };
      await use({ ...server, run: async (...args) => (await runCommand(args, env).ended).output });
      await server.stop();
      await database.drop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** A new tenant, reached through the API. The browser is not signed in. */
  owner: async ({ server }, use) => use(await signUp(server.url)),
  /** The page, signed in as `owner`. */
  dashboard: async ({ page, context, owner }, use) => {
    await signIn(context, owner);
    await use(page);
  },
  failOnErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        // The browser reports every refused request this way, and tests provoke those on purpose.
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          errors.push(message.text());
      });
      await use(null);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Loading axe takes longer than running it, so a document gets it once. */
export async function expectAccessible(page: Page, runOnly?: string[]) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}; null`);
  // Colours are measured wrongly while something fades in.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (animation) =>
          animation.playState !== 'running' || animation.effect?.getTiming().iterations === Infinity,
      ),
  );
  const violations = await page.evaluate(
    async (options) => (await (window as unknown as { axe: typeof axe }).axe.run(options)).violations,
    { iframes: false, resultTypes: ['violations' as const], ...(runOnly && { runOnly }) },
  );
  expect(
    violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes.map((node) => `${node.html.slice(0, 160)} ${node.failureSummary}`).join('\n')}`,
    ),
  ).toEqual([]);
}

export function button(within: Page | Locator, name: string) {
  return within.getByRole('button', { name, exact: true });
}

/** Checks the screen as it stands with axe in both themes, and that it fits a phone's width. */
export async function expectPresentable(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    await expectAccessible(page, colorScheme === 'dark' ? ['color-contrast'] : undefined);
  }
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  if (size) await page.setViewportSize(size);
}
