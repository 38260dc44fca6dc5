import { type Owner, ok } from './client.ts';
import { addColleague } from './colleague.ts';
import { PNG } from './pictures.ts';

/** Gives a page something of every kind, with `word` in all its texts. */
export async function furnish(owner: Owner, word: string) {
  const image = (await ok(owner.upload('/api/images', 'logo.png', PNG))).url;
  await owner.settings({ pageName: `Help for ${word}`, logo: image });

  const quote = `We ship ${word} to Canada in 5 days.`;
  const card = await owner.addCard({
    title: word,
    detail: `<h2>Do you ship ${word}?</h2><p>${quote}</p>`,
    useInChat: true,
  });
  const binnedCard = await owner.addCard({ title: `Old ${word}` });
  await ok(owner.delete(`/api/content-cards/${binnedCard.id}`));
  const job = await owner.generate();

  const faq = await owner.addFaq({
    question: `How long does ${word} take to Canada?`,
    answer: `<p>${quote} <a href="https://example.com/track">Track it</a>.</p>`,
    tags: [word],
    sources: [{ cardId: card.id, quote }],
  });
  const binnedFaq = await owner.addFaq({ question: `Is ${word} sold out?` });
  await ok(owner.delete(`/api/faqs/${binnedFaq.id}`));

  const colleague = await addColleague(owner);
  const invitation = await ok(owner.post('/api/invitations', { invitee: `${word}@example.com` }));
  return { image, card, binnedCard, job, faq, binnedFaq, colleague, invitation };
}
