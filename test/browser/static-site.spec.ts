import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { parseHTML } from 'linkedom';
import { ok } from '../support/client.ts';
import { launchNginx } from '../support/launch.ts';
import { freePort, isListening } from '../support/loopback.ts';
import { findNginx, skipping } from '../support/outside-parts.ts';
import { PNG } from '../support/pictures.ts';
import { button, expect, expectPresentable } from './fixtures.ts';
import { FAQS, test } from './visitor.ts';

const nginx = findNginx();
if (!nginx) skipping('the test of the static export', 'Install nginx.');

const HIDDEN = 'heliotrope';

function linksIn(text: string, type: string): string[] {
  if (type.includes('css')) return [...text.matchAll(/url\("?([^)"]+)/g)].map(([, link]) => link);
  if (!type.includes('html')) return [];
  const elements = [...parseHTML(text).document.querySelectorAll('[href], [src], form[action]')];
  return elements.map(
    (element) =>
      `${element.getAttribute('href') ?? element.getAttribute('src') ?? element.getAttribute('action')}`,
  );
}

/** Follows every link on the host, and gives the status of each address. */
async function crawl(start: string) {
  const statuses = new Map<string, number>([[start, 0]]);
  for (const address of statuses.keys()) {
    const reply = await fetch(address);
    statuses.set(address, reply.status);
    for (const link of linksIn(await reply.text(), reply.headers.get('content-type') ?? '')) {
      const { origin, pathname } = new URL(link, address);
      if (origin === new URL(start).origin && !statuses.has(origin + pathname))
        statuses.set(origin + pathname, 0);
    }
  }
  return statuses;
}

test('the static export works on nginx under a sub-path', async ({ dashboard: page, owner }, info) => {
  test.skip(!nginx);
  const { url: picture } = await ok(owner.upload('/api/images', 'a.png', PNG));
  await owner.settings({ logo: picture, font: 'Lora' });
  const section = await ok(owner.post('/api/sections', { name: 'Große Fragen' }));
  await owner.addFaqs(FAQS.map((faq) => ({ ...faq, sectionId: section.id })));
  await owner.addFaqs(
    Array.from({ length: 130 }, (_, n) => ({
      question: `Where is shop ${n}?`,
      answer: '<p>In town.</p>',
      tags: ['shops & more'],
    })),
  );
  const renamed = await owner.addFaq({
    question: '店はどこですか',
    answer: `<p>Here.</p><img src="${picture}" alt="Map">`,
  });
  await ok(owner.put(`/api/faqs/${renamed.id}`, { slug: 'map' }));
  for (const state of [
    { status: 'draft' },
    { publishAt: '2999-01-01T00:00:00Z' },
    { expiresAt: '2020-01-01T00:00:00Z' },
  ])
    await owner.addFaq({
      question: `What is ${HIDDEN}?`,
      answer: `<p>${HIDDEN}</p>`,
      tags: [HIDDEN],
      ...state,
    });

  await page.goto('/faq');
  await button(page, 'More tools').click();
  await page.getByRole('menuitem', { name: 'Export FAQs' }).click();
  await page.getByRole('radio', { name: 'Static website' }).check();
  await expectPresentable(page);
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const files = unzipSync(await readFile(await (await downloading).path()));
  const root = info.outputPath('www');
  for (const [name, bytes] of Object.entries(files)) {
    expect(`${name} ${Buffer.from(bytes)}`.includes(HIDDEN), name).toBe(false);
    const file = join(root, 'shop/help', name);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  }

  const port = await freePort();
  const types =
    'types { text/html html; text/css css; text/javascript js; image/svg+xml svg; image/png png; }';
  const host = await launchNginx(
    nginx as string,
    root,
    `${types} server { listen 127.0.0.1:${port}; root "${root}"; }`,
  );
  try {
    await expect.poll(() => isListening(port)).toBe(true);
    const home = `http://127.0.0.1:${port}/shop/help/`;
    const statuses = await crawl(home);
    expect([...statuses].filter(([address, status]) => status !== 200 || !address.startsWith(home))).toEqual(
      [],
    );
    expect([...statuses.keys()].join()).toMatch(/lora.*\.woff2/);

    const strays: string[] = [];
    await page.goto('about:blank');
    page.on(
      'response',
      (reply) => (reply.status() < 400 && reply.url().startsWith(home)) || strays.push(reply.url()),
    );
    await page.goto(home);
    await page.getByRole('combobox').fill('refund');
    await page.getByRole('option', { name: /How do I get a refund/ }).click();
    await expect(page.getByText('Send the item back within 30 days.')).toBeVisible();

    expect(statuses.has(`${home}where-is-shop-129.html`)).toBe(true);
    await page.goto(`${home}${renamed.slug}.html`);
    await expect(page).toHaveURL(`${home}map.html`);
    await expect(page.getByRole('img', { name: 'Map' })).toHaveJSProperty('naturalWidth', 1);
    expect(strays).toEqual([]);
  } finally {
    await host.stop();
  }
});
