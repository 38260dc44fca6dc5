import { type Owner, ok } from './client.ts';

export const ENGLISH = {
  question: 'What does delivery cost?',
  answer: '<p>Delivery costs $5 in teh city.</p>',
};
export const GERMAN = {
  question: 'Was kostet die Lieferung?',
  answer: '<p>In der Stadt kostet sie 5 $.</p>',
};

/** A site that is offered in German too, with one FAQ. */
export async function bilingual(owner: Owner) {
  await owner.settings({ languages: ['de'] });
  const faq = await owner.addFaq(ENGLISH);
  const name = { kind: 'faq', key: String(faq.id) };
  return {
    owner,
    faq,
    name,
    path: `/api/faqs/${faq.id}/translations/de`,
    reword: (answer: string) => ok(owner.put(`/api/faqs/${faq.id}`, { answer })),
    german: async (of = name) =>
      (await ok(owner.get(`/api/translations/de/text?${new URLSearchParams(of)}`))).translation,
  };
}
