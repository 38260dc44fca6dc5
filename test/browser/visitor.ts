import type { Page } from '@playwright/test';
import { startWebsite } from '../support/loopback.ts';
import { test as base } from './fixtures.ts';

export const FAQS = [
  {
    question: 'Do you ship to Canada?',
    answer: '<p>Yes, in 5 days. See <a href="example.com/prices">our prices</a>.</p>',
    tags: ['shipping'],
  },
  { question: 'How much is shipping?', answer: '<p>It is free over $50.</p>', tags: ['shipping', 'payment'] },
  {
    question: 'How do I get a refund?',
    answer: '<p>Send the item back within 30 days.</p>',
    tags: ['returns'],
  },
];

type Beacon = [name: string, body: Record<string, unknown>];

export const test = base.extend<{ beacons: Beacon[]; openHost: (html: string) => Promise<Page> }>({
  /** The log calls that the browser has sent, without their `publicId`. */
  beacons: async ({ context }, use) => {
    const beacons: Beacon[] = [];
    await context.route('**/api/log-**', (route) => {
      const { publicId: _, ...body } = route.request().postDataJSON();
      beacons.push([/log-([\w-]+)/.exec(route.request().url())?.[1] ?? '', body]);
      return route.continue();
    });
    await use(beacons);
  },
  /** Opens an owner's own site. It is on 127.0.0.1, which for a browser is another site than localhost. */
  openHost: async ({ page }, use) => {
    let content = '';
    const site = await startWebsite((_request, response) =>
      response.setHeader('content-type', 'text/html; charset=utf-8').end(content),
    );
    await use(async (html) => {
      content = `<!doctype html><html lang="en"><title>Shop</title>${html}`;
      await page.goto(site.url);
      return page;
    });
    await site.close();
  },
});
