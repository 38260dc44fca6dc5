import { ok, signUp } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { startMockModel } from '../support/mock-model.ts';
import { expect, expectPresentable, signIn, test } from './fixtures.ts';

const RETURNS = { title: 'Returns', detail: '<p>You can return any item within 30 days.</p>' };

async function openNewFaq(page, question: string, origin = '') {
  await page.goto(`${origin}/faq`);
  await page.getByRole('button', { name: 'Add FAQ' }).first().click();
  const form = page.getByRole('dialog', { name: 'Add FAQ' });
  await form.getByLabel('Question').fill(question);
  return {
    form,
    answer: form.getByRole('textbox', { name: 'Answer' }),
    enhance: form.getByRole('button', { name: 'Enhance Answer', exact: true }),
  };
}

test('Enhance Answer fills the form from the cards, and can be undone', async ({ dashboard, owner }) => {
  await owner.addCard(RETURNS);
  const { form, answer, enhance } = await openNewFaq(dashboard, 'Capital of Peru?');
  await enhance.click();
  await expect(form.getByText('No answer to this question was found')).toBeVisible();

  await form.getByLabel('Question').fill('Can I return an item?');
  await enhance.click();
  await expect(answer).toHaveText('You can return any item within 30 days.');
  await expectPresentable(dashboard);
  await form.getByRole('button', { name: 'Undo Enhance Answer' }).click();
  await expect(answer).toHaveText('');
  expect(await owner.faqs()).toEqual([]);

  await enhance.click();
  await expect(answer).toContainText('30 days');
  await form.getByRole('button', { name: 'Save' }).click();
  await expect(form).toBeHidden();
  expect(await owner.faqs()).toMatchObject([
    { tags: ['returns'], sources: [{ quote: expect.stringContaining('30 days') }] },
  ]);
});

test('Generate Keywords shows its proposal, applies it and undoes it', async ({ dashboard, owner }) => {
  await owner.addFaqs([
    { question: 'Do you ship to Canada?', answer: 'Yes.' },
    { question: 'Can I pay by card?', answer: 'Yes.' },
    { question: 'Are you hiring?', answer: 'Yes.', tags: ['jobs'] },
  ]);
  const tags = async () => (await owner.faqs()).map((faq) => faq.tags.join());
  await dashboard.goto('/faq');
  await dashboard.getByRole('button', { name: 'Generate Keywords' }).click();
  const dialog = dashboard.getByRole('dialog', { name: 'Generate Keywords' });
  await expect(dialog.getByRole('listitem')).toHaveText([/Canada.*shipping/, /card.*payments/]);
  await expectPresentable(dashboard);
  expect(await tags()).toEqual(['', '', 'jobs']);

  await dialog.getByRole('button', { name: 'Apply keywords' }).click();
  await dashboard.getByText('Keywords applied to 2 FAQs.').hover();
  expect(await tags()).toEqual(['shipping', 'payments', 'jobs']);
  await dashboard.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(tags).toEqual(['', '', 'jobs']);
});

test('the first account connects a model, writes with it, and disconnects it', async ({ page, context }) => {
  let answerNow = () => {};
  const mock = await startMockModel(async ({ messages, headers }) => {
    if (headers.authorization !== 'Bearer sk-test-secret') return { status: 401 };
    if (!messages[0].content.startsWith('You write one answer')) return 'OK';
    await new Promise<void>((resolve) => {
      answerNow = resolve;
    });
    return JSON.stringify({ answer: '<p>Return any item within 45 days.</p>', tags: ['returns'] });
  });
  // A server of its own, because only its first account may do this, and the model would serve every test.
  const database = await createDatabase('');
  const server = await serve({ ...database.env, LLM_LOCAL_HOST: 'computer.example' });
  try {
    const owner = await signUp(server.url);
    await owner.addCard(RETURNS);
    await owner.addFaq();
    await signIn(context, owner);
    await page.goto(`${server.url}/knowledge`);
    const strip = page.getByRole('region', { name: 'Writer and search' });
    await expect(strip).toContainText(/Built-in writer.*Search by words only.*Answers are not checked/);
    await expect(strip.getByRole('button')).toHaveText(['Connect a model']);

    await strip.getByRole('button', { name: 'Connect a model' }).click();
    const settings = page.getByRole('dialog', { name: 'Model settings' });
    await settings.getByLabel('Provider', { exact: true }).selectOption('Ollama');
    await expect(settings.getByLabel('Address')).toHaveValue('http://computer.example:11434/v1');
    await settings.getByLabel('Address').fill(mock.url);
    await expect(settings.getByLabel('Context window')).toHaveValue('4096');
    await settings.getByLabel('API key').fill('sk-mistyped');
    await settings.getByPlaceholder('Choose a model').click();
    await settings.getByRole('option', { name: 'tiny' }).click();
    await settings.getByRole('button', { name: 'Save' }).click();
    await expect(settings).toContainText(/Nothing was saved.*the key in the model settings/);
    expect((await ok(owner.get('/api/ai/connection'))).connection).toBeNull();
    await settings.getByLabel('API key').fill('sk-test-secret');
    await settings.getByRole('button', { name: 'Test connection' }).click();
    await expect(settings).toContainText('Connected. tiny answered.');
    await expect(settings).toContainText('2 of 2,000 calls');
    await expectPresentable(page);
    await settings.getByRole('button', { name: 'Save' }).click();
    await expect(strip).toContainText('Language model: tiny');

    const { form, answer, enhance } = await openNewFaq(page, 'Can I return an item?', server.url);
    await enhance.click();
    await expect(form.getByRole('button', { name: 'Generating...' })).toBeDisabled();
    await answer.fill('Typed meanwhile.');
    await expect.poll(() => mock.requests.length).toBe(3);
    answerNow();
    await expect(form.getByRole('alert')).toContainText(/Not found in your cards.*45 days/);
    await expect(answer).toHaveText('Typed meanwhile.');
    await form.getByRole('button', { name: 'Use this answer' }).click();
    await expect(answer).toHaveText('Return any item within 45 days.');
    await form.getByRole('button', { name: 'Undo Enhance Answer' }).click();
    await expect(answer).toHaveText('Typed meanwhile.');

    page.on('dialog', (leaving) => leaving.accept());
    await page.goto(`${server.url}/knowledge`);
    await strip.getByRole('button', { name: 'Model settings' }).click();
    await expect(settings.getByLabel('API key')).toHaveValue('');
    await settings.getByRole('button', { name: 'Disconnect' }).click();
    await page.getByRole('button', { name: 'Yes' }).click();
    await expect(strip).toContainText('Built-in writer');
    expect((await ok(owner.get('/api/ai/connection'))).connection).toBeNull();
  } finally {
    await page.close();
    await Promise.all([server.stop(), mock.close()]);
    await database.drop();
  }
});

test('an owner who was away when generating failed is told on their return', async ({ page, context }) => {
  const database = await createDatabase('');
  const mock = await startMockModel(() => 'I have nothing to say.');
  const server = await serve({ ...database.env, LLM_BASE_URL: mock.url, LLM_MODEL: 'tiny' });
  try {
    const owner = await signUp(server.url);
    await owner.addCard(RETURNS);
    const { state, error } = await owner.generate();
    expect(state).toBe('failed');

    await signIn(context, owner);
    await page.goto(`${server.url}/faq`);
    await expect(page.getByText(`Drafting failed. ${error}`)).toBeVisible();
    await page.getByRole('link', { name: 'See it in the Knowledge Base' }).click();
    const told = page.getByRole('alert', { name: 'FAQ generation failed' });
    await expect(told).toContainText(error);
    await told.getByRole('button', { name: 'Dismiss' }).click();
    await expect.poll(() => ok(owner.get('/api/jobs/latest?name=generate-faqs'))).toEqual({ job: null });
  } finally {
    await page.close();
    await Promise.all([server.stop(), mock.close()]);
    await database.drop();
  }
});
