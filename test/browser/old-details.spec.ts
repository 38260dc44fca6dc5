import { NEW_PHONE, OLD_PHONE, readShopWithPhone } from '../support/business-details.ts';
import { ALLOW_LOOPBACK } from '../support/website.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

test.use({ settings: ALLOW_LOOPBACK });

test('after correcting a business detail, the owner is led to the card that still gives it', async ({
  dashboard: page,
  owner,
}) => {
  await readShopWithPhone(owner);
  const notice = page.getByRole('status', { name: 'Your cards still give a detail that has changed' });
  async function write(text: string) {
    const detail = page.getByRole('textbox', { name: 'Detail' });
    await detail.press('ControlOrMeta+a');
    await detail.press('Delete');
    await detail.fill(text);
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog', { name: 'Edit Knowledge' })).toBeHidden();
  }
  await owner.addFaq();
  await page.goto('/knowledge');
  await button(page, 'Check or correct these details').click();
  await write(`Phone: ${NEW_PHONE}`);
  await expect(notice).toContainText(`${OLD_PHONE} stands in Repairs`);
  await expectPresentable(page);

  await notice.getByRole('link', { name: 'Repairs' }).click();
  await write(`To book a repair, ring ${NEW_PHONE}.`);
  await expect(notice).toBeHidden();
});
