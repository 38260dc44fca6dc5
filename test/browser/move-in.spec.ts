import { zipOf } from '../support/archives.ts';
import { GIF, WEBP } from '../support/pictures.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const ARCHIVE = zipOf({
  'mkdocs.yml': 'site_name: Help',
  'docs/billing/refunds.md': '# Refunds\n\nSee [the fees](fees.md).\n\n![A form](a.webp) ![A card](a.gif)',
  'docs/billing/fees.md': '# Fees\n\nNone. See [the prices](gone.md).',
  'docs/billing/a.webp': WEBP,
  'docs/billing/a.gif': GIF,
  'docs/plans.md': '---\ndraft: true\n---\n# Plans\n\nNot yet.',
});

test('a help centre moves in, is published, keeps its old links, and is taken back', async ({
  dashboard: page,
  owner,
}) => {
  const drop = (buffer: Buffer) =>
    page
      .getByLabel('Drop a file here')
      .setInputFiles({ name: 'help.zip', mimeType: 'application/zip', buffer });
  await page.goto('/move-in');
  await drop(ARCHIVE.subarray(0, 200));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await drop(ARCHIVE);
  const report = page.getByRole('list', { name: 'Articles that need a look' }).getByRole('listitem');
  await expect(report).toHaveText([/Plans.*Was not public/, /Fees.*gone\.md/], { timeout: 30_000 });
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Publish 2 articles' }).click();
  await expect(page.getByText('2 articles are published.')).toBeVisible();
  await page.getByRole('button', { name: 'Edit /billing/refunds' }).click();
  await page.getByLabel('Old address').fill('https://old.example.com/money-back');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('list', { name: 'Old links' })).toContainText('/money-back');

  await page.goto(`/view/${owner.publicId}/money-back`);
  for (const name of ['A form', 'A card'])
    await expect(page.getByRole('img', { name })).toHaveJSProperty('naturalWidth', 1);
  await page.getByRole('link', { name: 'the fees' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fees');

  await page.goto('/move-in');
  await page.getByRole('button', { name: 'Undo the import' }).click();
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByRole('heading', { name: 'Import an archive' })).toBeVisible();
  expect(await owner.faqs()).toEqual([]);
});
