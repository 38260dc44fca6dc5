import type { Owner } from '../support/client.ts';
import { isSummary, mockModel, promptOf, summariesDone } from '../support/with-model.ts';

const TOPICS = { Canada: 'How long does delivery take?', vouchers: 'When do vouchers expire?' };
const FACTS = { Canada: 'Delivery to Canada takes 5 days.', vouchers: 'Our vouchers expire after 3 years.' };
export const QUESTIONS = Object.values(TOPICS);

/** A model that drafts one FAQ for each of two cards, but never answers its first request for the second. */
export async function startStallingModel() {
  const asked: string[] = [];
  const mock = await mockModel((request) => {
    if (isSummary(request)) return '- A summary';
    const topic = promptOf(request).includes(FACTS.vouchers) ? 'vouchers' : 'Canada';
    const stall = topic === 'vouchers' && !asked.includes(topic);
    asked.push(topic);
    return stall
      ? { hang: true }
      : JSON.stringify({ faqs: [{ question: TOPICS[topic], answer: `<p>${FACTS[topic]}</p>` }] });
  });
  return {
    asked,
    settings: { LLM_BASE_URL: mock.url, LLM_MODEL: 'tiny' },
    async addCards(owner: Owner) {
      for (const [title, fact] of Object.entries(FACTS))
        await owner.addCard({ title, detail: `<p>${fact}</p>` });
      await summariesDone(owner);
    },
  };
}
