import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createClient, ok } from '../support/client.ts';
import { button, expect, expectPresentable, signIn, test } from './fixtures.ts';

test('an owner makes a token, sees what it did, and revokes it', async ({ dashboard: page, owner }) => {
  await page.goto('/programs');
  await expect(page.getByRole('region', { name: 'Address' })).toContainText(`/view/${owner.publicId}/mcp`);
  await expect(page.getByText('No tokens yet.')).toBeVisible();

  await button(page, 'New Token').click();
  await button(page, 'Make Token').click();
  await expect(page.getByText('Please enter a name.')).toBeVisible();
  await page.getByLabel('Name', { exact: true }).fill('Shop app');
  await page.getByRole('radio', { name: 'Read and write' }).check();
  await page.getByLabel('Stops working on').fill('2099-01-31');
  await expectPresentable(page);
  await button(page, 'Make Token').click();
  const settings = await page.getByRole('region', { name: 'For an AI assistant' }).locator('pre').innerText();
  await expectPresentable(page);
  await button(page, 'Done').click();

  const program = createClient(owner.url, '', JSON.parse(settings).mcpServers.askwell.headers);
  await ok(program.post('/api/faqs', { question: 'Do you deliver?', answer: '<p>Yes.</p>' }));
  await page.goto('/activity');
  await expect(page.getByText(`Shop app (${owner.email}'s token) added and published`)).toBeVisible();

  await page.goto('/programs');
  await expect(page.getByText(/Reads and writes · Last used .* · Ends .*2099/)).toBeVisible();
  await expectPresentable(page);
  await button(page, 'Revoke Shop app').click();
  await button(page, 'Yes').click();
  await expect(page.getByText('No tokens yet.')).toBeVisible();
  expect((await program.get('/api/faqs')).status).toBe(401);
});

test("a script on another website reads FAQs and chats, and gets nothing of the owner's", async ({
  browser,
  owner,
}) => {
  const { question } = await owner.addFaq();
  await owner.addFaq({ question: 'Is there a sale?', status: 'draft' });
  const website = createServer((_request, response) => response.end('A shop')).listen(0, '127.0.0.1');
  await once(website, 'listening');
  // A context of its own, since the browser reports each blocked call as an error.
  const context = await browser.newContext();
  await signIn(context, owner);
  const page = await context.newPage();
  // The same host on another port: the browser does send the owner's cookie when asked to.
  await page.goto(`http://localhost:${(website.address() as AddressInfo).port}`);
  const read = (path: string, init: RequestInit = {}) =>
    page.evaluate(
      ([url, init]) =>
        fetch(url, init).then(
          (reply) => reply.json(),
          () => 'blocked',
        ),
      [owner.url + path, init] as const,
    );

  const faqs = `/api/faqs?publicId=${owner.publicId}`;
  const body = JSON.stringify({ publicId: owner.publicId, visitorId: 'visitor-1', message: question });
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  expect(await read(faqs)).toMatchObject([{ question }]);
  expect(await read('/api/chat', post)).toMatchObject({ outcome: 'answered' });
  for (const path of [faqs, '/api/faqs', '/api/content-cards'])
    expect(await read(path, { credentials: 'include' })).toBe('blocked');
  await context.close();
  website.close();
});
