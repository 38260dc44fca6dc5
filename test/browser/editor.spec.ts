import type { Page, Route } from '@playwright/test';
import { button, expect, test } from './fixtures.ts';

async function startAnswer(page: Page) {
  await page.goto('/faq');
  await button(page, 'Add FAQ').click();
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
