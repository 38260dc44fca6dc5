import type { Page, Route } from '@playwright/test';
import { PNG } from '../support/pictures.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

async function startAnswer(page: Page) {
  await page.goto('/faq');
  await button(page, 'Add FAQ Pro').click();
  await page.getByLabel('Question').fill('Formatted?');
  const editor = page.getByRole('textbox', { name: 'Answer' });
  await editor.click();
  return editor;
}

async function saveAndVisit(page: Page, publicId: string) {
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto(`/view/${publicId}`);
  await page.locator('summary').click();
  return page.locator('details');
}

function paste(page: Page, contents: Record<string, string>) {
  return page.evaluate((contents) => {
    const clipboardData = new DataTransfer();
    for (const [type, content] of Object.entries(contents)) clipboardData.setData(type, content);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, contents);
}

/** Pastes a JPEG of noise, which does not compress, and gives its size. */
function pastePhoto(page: Page, side: number) {
  return page.evaluate(async (side) => {
    const canvas = new OffscreenCanvas(side, side);
    const pixels = new ImageData(side, side);
    for (let at = 0, seed = 1; at < pixels.data.length; at++) {
      seed = (seed * 16807) % 2147483647;
      pixels.data[at] = at % 4 === 3 ? 255 : seed % 256;
    }
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    const photo = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 });
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([photo], 'photo.jpg', { type: 'image/jpeg' }));
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    return photo.size;
  }, side);
}

test('every control survives saving, editing again, and shows on the public page', async ({
  dashboard: page,
  owner,
}) => {
  const editor = await startAnswer(page);
  const click = (name: string) => () => button(page, name).click();
  const choose = (field: string, label: string) => () =>
    page.getByLabel(field, { exact: true }).selectOption({ label });
  const colour = (control: string, name: string) => async () => {
    await button(page, control).click();
    await page.getByRole('menuitem', { name }).click();
  };
  const address = (control: string, typed: string) => async () => {
    await button(page, control).click();
    await page.getByLabel(`${control} address`).fill(typed);
    await page.keyboard.press('Enter');
  };
  const lines: [text: string, apply: () => Promise<unknown>, property: string, value: string | RegExp][] = [
    ['bold', click('Bold'), 'font-weight', /^[6-9]\d\d$/],
    ['italic', click('Italic'), 'font-style', 'italic'],
    ['underlined', click('Underline'), 'text-decoration-line', 'underline'],
    ['red', colour('Text colour', 'Red'), 'color', 'rgb(198, 40, 40)'],
    ['marked', colour('Background colour', 'Yellow'), 'background-color', 'rgb(254, 243, 184)'],
    ['serif', choose('Font', 'Lora'), 'font-family', /Lora/],
    ['centred', click('Align text: center'), 'text-align', 'center'],
    ['right', click('Align text: right'), 'text-align', 'right'],
    ['justified', click('Align text: justify'), 'text-align', 'justify'],
    ['indented', click('Indent'), 'margin-left', /^3\d(?:\.\d+)?px$/],
    ['bullet', click('Bullet list'), 'list-style-type', 'disc'],
    ['quoted', click('Blockquote'), 'display', 'block'],
    ['numbered', click('Ordered list'), 'list-style-type', 'decimal'],
    ['code', click('Code block'), 'font-family', /mono/],
    ['linked', address('Link', 'example.com/prices'), 'text-decoration-line', 'underline'],
    ...[1, 2, 3, 4, 5, 6].map((level) => [
      `level${level}`,
      choose('Text style', `Heading ${level}`),
      'font-weight',
      /^[6-9]\d\d$/,
    ]),
  ];
  await page.keyboard.type(lines.map(([text]) => `${text}\n`).join(''));
  await expect(editor).toContainText('level6');
  await address('Video', 'https://youtu.be/abcdefghijk')();
  for (const [text, apply] of lines) {
    await expect(editor).toBeFocused();
    await editor.getByText(text, { exact: true }).dblclick({ position: { x: 8, y: 8 } });
    await expect
      .poll(() =>
        editor.evaluate(({ editor: { state } }) =>
          state.doc.textBetween(state.selection.from, state.selection.to),
        ),
      )
      .toBe(text);
    await apply();
  }
  await button(page, 'Save').click();

  await page.getByRole('button', { name: 'Formatted?', exact: true }).click();
  await button(page, 'Edit').click();
  await editor.getByText('level6').click();
  await page.keyboard.type('!');
  await page.keyboard.press('Backspace');
  const answer = await saveAndVisit(page, owner.publicId);

  for (const [text, , property, value] of lines)
    await expect(answer.getByText(text, { exact: true }), text).toHaveCSS(property, value);
  await expect(answer.locator('blockquote')).toHaveText('quoted');
  await expect(answer.getByRole('link', { name: 'linked' })).toHaveAttribute(
    'href',
    'https://example.com/prices',
  );
  await expect(answer.locator('a[href*="abcdefghijk"]')).toBeVisible();
  await expect(answer.locator('iframe')).toHaveCount(0);
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts].some((font) => font.family === 'Lora' && font.status === 'loaded'),
      ),
    )
    .toBe(true);
});

test('a pasted 3 MB photo is stored as a file, and alone makes an answer', async ({
  dashboard: page,
  owner,
}) => {
  const editor = await startAnswer(page);
  expect(await pastePhoto(page, 1800)).toBeGreaterThan(3_000_000);
  await expect(editor.getByRole('img', { name: 'photo' })).toBeVisible();
  const answer = await saveAndVisit(page, owner.publicId);
  await expect(answer.getByRole('img', { name: 'photo' })).toHaveJSProperty('naturalWidth', 1800);
  expect((await owner.faqs())[0].answer).toMatch(
    /^<p><img src="\/uploads\/\w+\.jpe?g" alt="photo" \/><\/p>$/,
  );
});

test('a dropped picture lands where it fell, and replaces nothing', async ({
  dashboard: page,
  context,
}, info) => {
  const editor = await startAnswer(page);
  const path = info.outputPath('shop.png');
  await page.screenshot({ path, clip: { x: 0, y: 0, width: 40, height: 30 } });
  const screen = await context.newCDPSession(page);
  async function dropOn(text: string) {
    const { x, y, width, height } = await editor.getByText(text).boundingBox();
    const drag = {
      x: x + width / 2,
      y: y + height / 3,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await screen.send('Input.dispatchDragEvent', { type, ...drag });
  }

  await page.keyboard.type('First\nSecond');
  await editor.getByText('Second').selectText();
  await dropOn('First');
  await expect(editor.locator('p').first().getByRole('img', { name: 'shop' })).toBeVisible();
  await expect(editor.locator('p')).toHaveText(['First', 'Second']);

  await button(page, 'Video').click();
  await page.getByLabel('Video address').fill('youtu.be/aaaaaaaaaaa');
  await button(page, 'Apply').click();
  await dropOn('YouTube video');
  await expect(editor.getByRole('img', { name: 'shop' })).toHaveCount(2);
  await expect(editor).toContainText('YouTube video');
});

test('the Image control uploads pictures, and refuses other files without touching the text', async ({
  dashboard: page,
}) => {
  const editor = await startAnswer(page);
  await page.keyboard.type('Kept');
  async function upload(name: string, buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Image').click();
    await (await chooser).setFiles({ name, mimeType: 'image/png', buffer });
  }

  await upload('notes.png', Buffer.from('not a picture'));
  await expect(page.getByRole('alert')).toContainText(/notes\.png: .*PNG/);

  const held = new Promise<Route>((resolve) => page.route('/api/images', resolve));
  await upload('shop.png', await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } }));
  const notice = page.getByText('Uploading shop.png…');
  await expect(notice).toBeVisible();
  await (await held).continue();
  await expect(notice).toBeHidden();
  await expect(editor.getByRole('img', { name: 'shop' })).toHaveJSProperty('naturalWidth', 40);
  await expect(editor).toHaveText('Kept');
});

test('a mistyped address is explained, and Escape closes only its box', async ({ dashboard: page }) => {
  await startAnswer(page);
  await button(page, 'Video').click();
  await page.getByLabel('Video address').fill('example.com/film');
  await button(page, 'Apply').click();
  await expect(page.getByText('Please enter the address of a YouTube or Vimeo video.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Video address')).toBeHidden();
  await expect(page.getByRole('dialog')).toHaveCount(1);
});

test('Save waits for a picture, and saves nothing if the picture fails', async ({
  dashboard: page,
  owner,
}) => {
  const editor = await startAnswer(page);
  await page.keyboard.type('See');
  async function saveWhileUploading() {
    const held = new Promise<Route>((resolve) => page.route('/api/images', resolve, { times: 1 }));
    await editor.focus();
    await pastePhoto(page, 20);
    await button(page, 'Save').click();
    await expect(button(page, 'Save')).toBeDisabled();
    return held;
  }

  await (await saveWhileUploading()).abort();
  await expect(page.getByRole('alert')).toContainText('photo.jpg');
  await expect(button(page, 'Save')).toBeEnabled();
  expect(await owner.faqs()).toEqual([]);

  await (await saveWhileUploading()).continue();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await owner.faqs()).toMatchObject([{ answer: expect.stringMatching(/^<p>See<img src="\/uploads/) }]);
});

test('what the editor shows of pasted HTML is what is published', async ({ dashboard: page, owner }) => {
  const editor = await startAnswer(page);
  await paste(page, {
    'text/plain': 'Pasted',
    'text/html': `<p>Pasted <span style="font-family:Papyrus;font-size:40px;color:rgba(0,0,0,.1)">odd</span>
      <span style="color:rgb(200,0,0);background-color:transparent;font-weight:700">red</span>
      <a class="logo" title="Tip" href="example.com/a">link</a> <a href="page.html">relative</a></p>
      <ol style="list-style-type:lower-alpha" start="2"><li>Lettered</li></ol>
      <table><colgroup><col width="400"></colgroup><tr><th colspan="2">Head</th></tr>
      <tr><td align="right" colwidth="300">Right</td><td style="text-align:center">Centre</td></tr></table>
      <p><img src="data:image/png;base64,${PNG.toString('base64')}" alt="Map" style="width:120px" height="7">
      <img src="data:image/bmp;base64,Qk0AAAAA" alt="Refused"><img src="cid:logo" alt="Attached"></p>`,
  });
  await expect(page.getByRole('alert')).toContainText('A picture could not be copied');
  await expect(editor.locator('img[alt]:not([alt=""])')).toHaveAttribute('src', /^\/uploads\//);
  // Spans that carry no formatting divide the text differently, and change nothing.
  const shown = () =>
    editor.evaluate(({ editor }) => editor.getHTML().replace(/<span>(.*?)<\/span>|(?:<p><\/p>)+$/g, '$1'));
  const pasted = await shown();
  await button(page, 'Save').click();
  await button(page, 'Formatted?').click();
  await button(page, 'Edit').click();
  expect(await shown()).toBe(pasted.replace(' </p>', '</p>'));

  const answer = await saveAndVisit(page, owner.publicId);
  await expect(answer.getByText('Lettered')).toHaveCSS('list-style-type', 'lower-alpha');
  await expect(answer.getByText('Right')).toHaveCSS('text-align', 'right');
  await expect(answer.getByText('Centre')).toHaveCSS('text-align', 'center');
  await expect(answer.getByRole('img', { name: 'Map' })).toHaveCSS('width', '120px');
});

test('pasted Markdown becomes formatting, but not within code', async ({ dashboard: page, owner }) => {
  await startAnswer(page);
  await paste(page, {
    'text/plain':
      '## Steps\n\n1. Open **Settings**\n2. Save\n\n| Plan | Price |\n|---|--:|\n| Pro | $5 |\n\n> [!TIP]\n> Ask us.\n\n```sh\nls\n```',
    'text/html': '<div><span style="color:blue">## Steps</span></div>',
  });
  await paste(page, { 'text/plain': '\n# a **comment**' });
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await owner.faqs())[0].answer).toBe(
    '<h2>Steps</h2><ol><li><p>Open <strong>Settings</strong></p></li><li><p>Save</p></li></ol>' +
      '<table><tbody><tr><th><p>Plan</p></th><th style="text-align:right"><p>Price</p></th></tr>' +
      '<tr><td><p>Pro</p></td><td style="text-align:right"><p>$5</p></td></tr></tbody></table>' +
      '<div data-callout="tip"><p>Ask us.</p></div><pre><code class="language-sh">ls\n# a **comment**</code></pre>',
  );
});

test('a picture, a callout and a table are made by keyboard, at 320 px', async ({
  dashboard: page,
  owner,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const editor = await startAnswer(page);
  const { keyboard } = page;
  async function choose(control: string, item: string) {
    await button(page, control).press('Enter');
    await page.getByRole('menuitem', { name: item }).press('Enter');
    await expect(editor).toBeFocused();
    await expect(page.getByRole('menu')).toBeHidden();
  }

  await pastePhoto(page, 600);
  await expect(editor.getByRole('img', { name: 'photo' })).toBeVisible();
  await keyboard.press('ArrowLeft');
  await expect(page.getByLabel('Picture size')).toBeVisible();
  await keyboard.press('Alt+F10');
  await keyboard.press('ControlOrMeta+A');
  await keyboard.type('Our shop');
  await keyboard.press('Tab');
  await keyboard.type('S');
  await expectPresentable(page);
  await keyboard.press('Enter');
  await expect(editor).toBeFocused();

  await keyboard.type('\nMind the step.');
  await choose('Callout', 'Note');
  await choose('Callout', 'Remove the box');
  await choose('Callout', 'Tip');
  await choose('Callout', 'Warning');
  await keyboard.type('\n\n');

  await choose('Table', 'Insert a table');
  await keyboard.type('Day');
  for (const text of ['Hours', 'Mon', '9-5']) {
    await keyboard.press('Tab');
    await keyboard.type(text);
  }
  await keyboard.press('Alt+F10');
  await expect(button(page, 'Table')).toBeFocused();
  await choose('Table', 'Add a column after');
  await choose('Table', 'Add a row above');
  await expect(editor.locator('th, td')).toHaveCount(12);
  await choose('Table', 'No header row');
  await expect(editor.locator('th')).toHaveCount(0);
  await choose('Table', 'Make the first row a header');
  await keyboard.press('Tab');
  await choose('Table', 'Remove this column');
  for (const row of [3, 1]) {
    await editor.locator('tr').nth(row).locator('td').first().click();
    await choose('Table', 'Remove this row');
  }
  await editor.getByText('9-5').click();
  await button(page, 'Table').focus();
  await editor.press('Tab');
  await expect(editor).not.toBeFocused();
  expect(await page.getByRole('dialog').evaluate((form) => form.scrollWidth)).toBe(320);

  const answer = await saveAndVisit(page, owner.publicId);
  await expect(answer.getByRole('img', { name: 'Our shop' })).toHaveCSS('width', '160px');
  await expect(answer.getByRole('note', { name: 'Warning' })).toHaveText('Mind the step.');
  await expect(answer.locator('th')).toHaveText(['Day', 'Hours']);
  await expect(answer.locator('td')).toHaveText(['Mon', '9-5']);
});

test('a link to another FAQ is picked by searching, and the preview shows unsaved text', async ({
  dashboard: page,
  owner,
}) => {
  await owner.addFaq({ question: 'Do you ship abroad?' });
  await owner.addFaq({ question: 'What will shipping cost next year?', status: 'draft' });
  const target = await owner.addFaq({ question: 'What does shipping cost?' });
  await page.setViewportSize({ width: 320, height: 700 });
  const editor = await startAnswer(page);
  const search = page.getByPlaceholder('Search your published FAQs');
  await page.keyboard.type('See ');
  await button(page, 'Link to an FAQ').press('Enter');
  await expect(search).toBeFocused();
  await page.keyboard.type('cost ship');
  await expect(page.getByRole('dialog').getByRole('option', { name: /ship/ })).toHaveText([target.question]);
  await page.keyboard.press('Enter');
  await expect(editor).toBeFocused();
  await page.keyboard.type(' first.');
  await expect(editor.getByRole('link')).toHaveText(target.question);

  await button(page, 'Preview').press('Enter');
  const preview = page.frameLocator('iframe[title="Preview of this answer"]');
  await expect(preview.getByRole('heading', { name: 'Formatted?' })).toBeVisible();
  await expect(preview.locator('.prose')).toHaveText(`See ${target.question} first.`);
  await expect(preview.locator('.prose a')).toHaveAttribute('href', new RegExp(`/${target.slug}$`));
  expect(await owner.faqs()).toHaveLength(3);
  await expect(preview.locator('.prose a')).toHaveAttribute('target', '_blank');
  await preview.locator('.prose a').press('Escape');
  await expect(preview.owner()).toBeHidden();

  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await owner.faqs()).at(-1).answer).toBe(
    `<p>See <a href="#faq-${target.id}">${target.question}</a> first.</p>`,
  );
});
