import { PASSWORD } from '../support/client.ts';
import { button, expect, expectPresentable, test } from './fixtures.ts';

test.use({ timezoneId: 'Europe/Berlin' });

test('from signing up to a live page, with no key and no other service', async ({ page, context }) => {
  await page.goto('/');
  await button(page, 'Start now').click();
  await page.getByLabel('Email').fill(' Owner@Example.com ');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm Password').fill(PASSWORD);
  await button(page, 'Create Account').click();

  await expect(page).toHaveURL('/knowledge');
  await expect(page.getByText("Welcome! Let's Get Started.")).toBeVisible();
  await expect(button(page, 'Generate FAQ')).toBeDisabled();

  await button(page, 'Add Knowledge').first().click();
  await page.getByPlaceholder('Enter title here...').fill('Bike shop');
  await page.getByRole('textbox', { name: 'Detail' }).click();
  for (const line of [
    '## Do you repair e-bikes?',
    'Yes. We repair e-bikes of all makes within 3 working days.',
    '## Can I test a bike before buying?',
    'You can ride any bike for 30 minutes if you leave your ID with us.',
    '## Do you sell gift vouchers?',
    'Vouchers are sold at the counter and are valid for two years.',
  ]) {
    await page.keyboard.type(line);
    await page.keyboard.press('Enter');
  }
  await button(page, 'Save').click();
  await expect(page.getByRole('article', { name: 'Bike shop' })).toBeVisible();
  await expect(page.getByText('Knowledge Added, but No FAQs Generated')).toBeVisible();

  await button(page, 'Generate FAQ').first().click();
  await expect(page).toHaveURL('/faq?status=draft');
  const draft = (name: string) => page.getByRole('article', { name });
  await expect(draft('Do you repair e-bikes?').getByRole('figure')).toContainText(
    /From Bike shop.*within 3 working days/,
  );
  await expect(page.getByRole('link', { name: 'View Live' })).toBeHidden();
  await expectPresentable(page);

  await button(draft('Do you sell gift vouchers?'), 'Discard').click();
  await button(draft('Can I test a bike before buying?'), 'Edit').click();
  await page.getByLabel('Question').fill('Can I take a test ride?');
  await button(page, 'Save').click();
  await expect(draft('Can I take a test ride?')).toBeVisible();
  await button(page, 'Publish all').click();

  await page.getByRole('checkbox', { name: 'Bike shop' }).check();
  await expectPresentable(page);
  await button(page, 'Save choice').click();

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'View Live' }).click();
  const live = await opened;
  await expect(live.locator('summary')).toHaveText(['Do you repair e-bikes?', 'Can I take a test ride?']);
  await live.getByText('Do you repair e-bikes?').click();
  await expect(live.getByText('within 3 working days')).toBeVisible();
  const settings = await page.request.get(`/api/meta-data?publicId=${live.url().split(/[/#]/)[4]}`);
  expect((await settings.json()).timeZone).toBe('Europe/Berlin');
  await live.close();

  await page.getByRole('link', { name: 'Knowledge Base' }).click();
  await expect(page.getByRole('switch', { name: 'Chat may quote Bike shop' })).toBeChecked();
  await button(page, 'Generate FAQ').click();
  await expect(page.getByText('Nothing new')).toBeVisible();
});
