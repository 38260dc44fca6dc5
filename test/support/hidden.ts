import { type Owner, ok } from './client.ts';

export const SHOWN = 'marigold';
export const HIDDEN = 'heliotrope';

/** Gives a site one FAQ that says `SHOWN`, and one of each kind of text that visitors must not get, with `HIDDEN`. */
export async function hideThings(owner: Owner) {
  const answer = `<p>The answer is ${HIDDEN}.</p>`;
  const section = await ok(owner.post('/api/sections', { name: HIDDEN }));
  const hidden = [
    await owner.addFaq({
      question: 'Do you sell gift cards?',
      answer,
      status: 'draft',
      slug: HIDDEN,
      sectionId: section.id,
    }),
    await owner.addFaq({ question: 'Is there a summer sale?', answer, expiresAt: '2020-01-01' }),
    await owner.addFaq({ question: 'When does the new shop open?', answer, publishAt: '2099-01-01' }),
    await owner.addFaq({ question: 'Can I bring my dog?', answer }),
  ];
  await ok(owner.delete(`/api/faqs/${hidden[3].id}`));
  const shown = await owner.addFaq({
    question: 'Which flowers do you deliver?',
    answer: `<p>We deliver <strong>${SHOWN}</strong> and <a href="#faq-${hidden[0].id}">more</a>.</p>`,
  });
  await ok(owner.put(`/api/faqs/${shown.id}/proposal`, { answer }));
  const onCard = 'What is the staff discount code?';
  const card = await owner.addCard({
    title: 'Staff',
    detail: `<h2>${onCard}</h2><p>The staff discount code is ${HIDDEN}.</p>`,
    useInChat: false,
  });
  const questions: string[] = [...[shown, ...hidden].map(({ question }) => question), onCard];
  return { shown, card, questions, hiddenIds: [...hidden.map(({ id }) => id), card.id] };
}
