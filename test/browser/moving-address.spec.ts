import { HELP_CENTRES } from '../support/help-centres.ts';
import { PNG } from '../support/pictures.ts';
import { servePages } from '../support/website.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test.use({ settings: { FETCH_ALLOW: '127.0.0.1' } });

test('a help centre moves in from its address, and a wrong address can be corrected', async ({
  dashboard: page,
}) => {
  const [, start, pages] = HELP_CENTRES[0] ?? [];
  const site = await servePages({ ...pages, '/form.png': PNG });
  const address = page.getByLabel('Address of your help centre');
  await page.goto('/move-in');
  await address.fill(`${site.url}/wrong`);
  await address.press('Enter');
  await expect(page.getByRole('alert')).toContainText('there is no such page');
  await expect(address).toHaveValue(`${site.url}/wrong`);
  await expectAccessible(page);
  await address.fill(site.url + start);
  await address.press('Enter');
  await expect(page.getByRole('button', { name: 'Publish 3 articles' })).toBeVisible({ timeout: 30_000 });
  await site.close();
});
