import type { Page } from '@playwright/test';
import { BANNER_NAMES, bannerPath, LANGUAGE_CODES } from '../../src/contract/appearance.ts';
import { contrast } from '../../src/contract/colors.ts';
import { TEXTS } from '../../src/contract/texts/index.ts';
import { ok } from '../support/client.ts';
import { PNG } from '../support/pictures.ts';
import { EVERY_FORMAT } from '../support/public-page.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { FAQS, test } from './visitor.ts';

const ARABIC = 'هل تشحنون إلى UAE؟';

function overflows(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

test('every format of the editor shows', async ({ page, owner }) => {
  const { id } = await owner.addFaq({ answer: EVERY_FORMAT });
  await page.goto(`/view/${owner.publicId}#faq-${id}`);
  const answer = page.locator('.prose');
  for (const [text, property, value] of [
    ['Bold', 'font-weight', '650'],
    ['Italic', 'font-style', 'italic'],
    ['Underlined', 'text-decoration-line', 'underline'],
    ['Red', 'color', 'rgb(200, 0, 0)'],
    ['Highlighted', 'background-color', 'rgb(255, 236, 153)'],
    ['In Lora', 'font-family', 'Lora, serif'],
    ['Centred', 'text-align', 'center'],
    ['Indented', 'margin-left', '32px'],
    ['Quoted', 'border-left-width', '3px'],
    ['Code', 'font-family', /monospace/],
    ['Bullet', 'list-style-type', 'disc'],
    ['Numbered', 'list-style-type', 'decimal'],
    ['Link', 'text-decoration-line', 'underline'],
  ] as const) {
    await expect(answer.getByText(text, { exact: true })).toHaveCSS(property, value);
  }
  const sizes = await answer
    .getByRole('heading')
    .evaluateAll((headings) =>
      headings.map((heading) => Number.parseFloat(getComputedStyle(heading).fontSize)),
    );
  const question = await page
    .locator('summary h2')
    .evaluate((heading) => Number.parseFloat(getComputedStyle(heading).fontSize));
  expect(sizes).toHaveLength(6);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(sizes[0]).toBeLessThan(question);
  await expect(answer.getByRole('img')).toHaveJSProperty('naturalWidth', 1);
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts]
          .filter((font) => font.status === 'loaded')
          .map((font) => font.family)
          .sort(),
      ),
    )
    .toEqual(['Inter', 'Lora']);
});

test('long text wraps at 320 px, with its bullets', async ({ page, owner }) => {
  const long = 'Donaudampfschifffahrtsgesellschaftskapitän'.repeat(2);
  await owner.settings({ pageName: long, contactEmail: `${long.slice(0, 30)}@example.com` });
  const { id } = await owner.addFaq({
    question: long,
    tags: [long.slice(0, 60)],
    answer: `<p>${'word '.repeat(60)}</p><p>${'word&nbsp;'.repeat(60)}</p><ul><li>One</li><li>${long}</li></ul><pre>${long}</pre>`,
  });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`/view/${owner.publicId}#faq-${id}`);
  await expect(page.getByText('One', { exact: true })).toHaveCSS('list-style-type', 'disc');
  expect(await page.locator('.answer').evaluate((answer) => answer.scrollWidth - answer.clientWidth)).toBe(0);
  expect(await overflows(page)).toBe(false);
});

for (const darkMode of [false, true]) {
  test(`axe finds nothing in ${darkMode ? 'dark' : 'light'}, with pasted black text and a hard accent colour`, async ({
    page,
    owner,
  }) => {
    const { url: logo } = await ok(owner.upload('/api/images', 'logo.png', PNG));
    await owner.settings({
      darkMode,
      logo,
      accentColor: darkMode ? '#101060' : '#ffe600',
      contactEmail: 'help@example.com',
    });
    await page.goto(`/view/${owner.publicId}`);
    await expectAccessible(page);

    const [id] = await owner.addFaqs([
      { question: 'Pasted?', answer: `<p style="color:black">Black</p>${EVERY_FORMAT}` },
      ...FAQS,
    ]);
    for (const [surface, width] of [
      ['view', 1280],
      ['demo', 360],
    ] as const) {
      await page.setViewportSize({ width, height: 1800 });
      await page.goto(`/${surface}/${owner.publicId}?again#faq-${id}`);
      await expect(page.getByText('Black')).toHaveCSS(
        'color',
        darkMode ? 'rgb(232, 235, 240)' : 'rgb(0, 0, 0)',
      );
      await expect(page.getByRole('link', { name: 'help@example.com' })).toHaveAttribute(
        'href',
        'mailto:help@example.com',
      );
      await expectAccessible(page);
    }
    await page.getByRole('combobox').fill('ship');
    await expect(page.getByRole('option')).toHaveCount(2);
    await page.keyboard.press('ArrowDown');
    await expectAccessible(page);

    await page.goto(`/chat/${owner.publicId}`);
    await expect(page.getByText('Ask me anything!')).toBeVisible();
    await expectAccessible(page);
  });
}

test('the 404 page is accessible', async ({ page }) => {
  await page.goto('/view/nobody');
  await expect(page.getByRole('heading')).toHaveText('This page does not exist');
  await expectAccessible(page);
});

test('the page name can be read anywhere on each banner', async ({ page, owner }) => {
  for (const banner of BANNER_NAMES.map(bannerPath)) {
    await owner.settings({ banner });
    await page.goto(`/view/${owner.publicId}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(255, 255, 255)');
    // At a quarter of the size, a pixel is about as wide as a letter's stroke.
    const shades = await page.locator('.backdrop').evaluate((image: HTMLImageElement) => {
      const context = new OffscreenCanvas(400, 100).getContext('2d') as OffscreenCanvasRenderingContext2D;
      context.drawImage(image, 0, 0, 400, 100);
      const pixels = new Set(new Uint32Array(context.getImageData(0, 0, 400, 100).data.buffer));
      return [...pixels].map((pixel) => `rgb(${pixel & 255},${(pixel >> 8) & 255},${(pixel >> 16) & 255})`);
    });
    expect(Math.min(...shades.map((shade) => contrast('#ffffff', shade))), banner).toBeGreaterThanOrEqual(3);
  }
});

test('each language has its own texts, which fit a phone, and three run right to left', async ({
  page,
  owner,
}) => {
  const [id] = await owner.addFaqs(FAQS);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const language of LANGUAGE_CODES) {
    await owner.settings({ language, contactEmail: 'help@example.com' });
    await page.goto(`/view/${owner.publicId}?${language}#faq-${id}`);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator('main')).toHaveCSS(
      'direction',
      ['ar', 'fa', 'he'].includes(language) ? 'rtl' : 'ltr',
    );
    await expect(page.getByRole('heading', { name: TEXTS[language].page.stillNeedHelp })).toBeVisible();
    expect(await overflows(page)).toBe(false);
  }
});

test('Arabic on an English page runs right to left', async ({ page, owner }) => {
  await owner.addFaq({ question: ARABIC, answer: ARABIC, tags: [ARABIC] });
  await page.goto(`/view/${owner.publicId}`);
  await page.getByRole('combobox').fill(ARABIC);
  for (const part of ['summary h2', '.prose', '.pills a:last-child span', '#query', '[role=option]']) {
    await expect(page.locator(part)).toHaveCSS('direction', 'rtl');
  }
});

test('a print shows every answer in black, and no controls', async ({ page, owner }) => {
  await owner.addFaqs(FAQS);
  await owner.settings({ darkMode: true });
  await page.goto(`/view/${owner.publicId}`);
  await page.emulateMedia({ media: 'print' });
  for (const answer of await page.locator('.prose').all()) {
    await expect(answer).toBeInViewport({ ratio: 1 });
    await expect(answer).toHaveCSS('color', 'rgb(0, 0, 0)');
  }
  await expect(page.locator('button:visible, input:visible, nav:visible')).toHaveCount(0);
});
