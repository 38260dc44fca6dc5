import { setTimeout } from 'node:timers/promises';
import { insertWebhook } from '../../src/server/features/webhooks/webhooks.queries.ts';
import type { TestAskwell } from './askwell.ts';
import { createClient, type Owner, ok } from './client.ts';
import { addColleague } from './colleague.ts';
import { PNG } from './pictures.ts';

/** Gives a page something of every kind, with `word` in all its texts. */
export async function furnish(owner: Owner, word: string) {
  const image = (await ok(owner.upload('/api/images', 'logo.png', PNG))).url;
  await owner.settings({ pageName: `Help for ${word}`, logo: image, languages: ['de'] });

  const quote = `We ship ${word} to Canada in 5 days.`;
  const card = await owner.addCard({
    title: word,
    detail: `<h2>Do you ship ${word}?</h2><p>${quote}</p>`,
    useInChat: true,
  });
  const binnedCard = await owner.addCard({ title: `Old ${word}` });
  await ok(owner.delete(`/api/content-cards/${binnedCard.id}`));
  await owner.generate();

  const section = await ok(owner.post('/api/sections', { name: `All about ${word}` }));
  const faq = await owner.addFaq({
    sectionId: section.id,
    question: `How long does ${word} take to Canada?`,
    answer: `<p>${quote} <a href="https://example.com/track">Track it</a>.</p>`,
    tags: [word],
    sources: [{ cardId: card.id, quote }],
  });
  await ok(owner.put(`/api/faqs/${faq.id}`, { slug: `${word}-to-canada` }));
  const inGerman = { question: `Wie lange braucht ${word}?`, answer: `<p>${word} braucht 5 Tage.</p>` };
  await ok(owner.put(`/api/faqs/${faq.id}/translations/de`, inGerman));
  const binnedFaq = await owner.addFaq({ question: `Is ${word} sold out?` });
  await ok(owner.delete(`/api/faqs/${binnedFaq.id}`));
  // Approving one and deleting another's FAQ must leave one to withdraw.
  for (const size of ['small', 'medium', 'large']) {
    const { id } = await owner.addFaq({ question: `Is there a ${size} ${word}?`, status: 'draft' });
    await ok(owner.put(`/api/faqs/${id}/proposal`, { answer: `<p>A ${size} ${word} is coming.</p>` }));
  }

  const { publicId } = owner;
  const visitorId = 'visitor-1';
  const visit = (path: string, body: object) =>
    ok(createClient(owner.url).post(path, { publicId, visitorId, ...body }));
  await visit('/api/log-visit', {});
  await visit(`/api/log-faq-click/${publicId}`, { faqId: faq.id });
  await visit('/api/log-category-click', { categoryName: word });
  await visit('/api/log-inner-link-click', { faqId: faq.id, href: 'https://example.com/track' });
  await visit('/api/log-vote', { faqId: faq.id, helpful: true });
  await visit('/api/log-search', { query: `${word} vouchers`, results: 0 });
  const { conversationId } = await visit('/api/chat', { message: faq.question });
  await visit('/api/chat', { message: 'What is the capital of Peru?' });
  await visit('/api/chat/message', {
    conversationId,
    email: 'visitor@example.com',
    message: `Is ${word} vegan?`,
  });
  await ok(owner.post('/api/chat/near-misses', { question: `Can I rent ${word}?` }));
  const unsure = await visit('/api/chat', { message: `Does ${word} take long on bicycles?` });
  const { replyId } = await visit('/api/chat', {
    conversationId: unsure.conversationId,
    message: faq.question,
    faqId: faq.id,
  });
  await visit('/api/chat/vote', { conversationId: unsure.conversationId, replyId, helpful: true });
  const { gaps } = await ok(owner.get('/api/gaps'));
  const { wordings } = await ok(owner.get('/api/helpful-wordings'));

  const colleague = await addColleague(owner);
  await ok(owner.post('/api/invitations', { invitee: `${word}@example.com` }));
  await ok(owner.post('/api/tokens', { name: `App for ${word}`, scope: 'read' }));
  while ((await ok(owner.get('/api/jobs'))).length > 0) await setTimeout(25);
  return { image, faq, colleague, gaps, wordings };
}

/** A webhook with one delivery. It is stored directly, since the guard refuses every address that a test has. */
export async function addTestedWebhook({ deps, url }: TestAskwell, owner: Owner, word: string) {
  const id = `webhook-of-${owner.publicId}`;
  await insertWebhook(deps.db, {
    id,
    page_id: owner.publicId,
    url: `${url}/${word}`,
    events: '["faq.stale"]',
    format: 'json',
    secret: word,
    enabled: 0,
    last_event: 0,
    created_at: Date.now(),
  });
  await ok(owner.post(`/api/webhooks/${id}/test`));
}
