import { z } from 'zod';
import { ALLOW_LOOPBACK, draftFromPage } from '../drafting/account.ts';
import type { BusinessPage } from '../drafting/pages.ts';
import { chatFigures, type Figures, type Outcome } from './figures.ts';
import { holdsFact } from './replies.ts';
import { openPage, type Server, withServer } from './server.ts';
import { readLines } from './sets.ts';

const drafted = z.object({
  page: z.string(),
  cards: z.array(z.object({ title: z.string(), detail: z.string() })),
  drafts: z.array(z.object({ question: z.string(), answer: z.string(), alternates: z.array(z.string()) })),
});
/** What Askwell made of one website. */
export type Drafted = z.infer<typeof drafted>;

/** From a file that `bench:drafting --out` wrote. */
export function readDrafted(file: string): Drafted[] {
  return readLines(file, drafted);
}

export async function draftAll(pages: BusinessPage[]): Promise<Drafted[]> {
  const all: Drafted[] = [];
  await withServer(async (server) => {
    for (const page of pages)
      all.push(drafted.parse({ ...(await draftFromPage(server, page)), page: page.name }));
  }, ALLOW_LOOPBACK);
  return all;
}

/** Asks each website's questions, with its cards open to chat and every draft published. */
export async function askWebsites(server: Server, pages: BusinessPage[], made: Drafted[]): Promise<Figures> {
  const outcomes: Outcome[] = [];
  for (const { name, questions, unanswered } of pages) {
    const { cards = [], drafts = [] } = made.find(({ page }) => page === name) ?? {};
    const page = await openPage(server);
    for (const card of cards) await page.owner.addCard({ ...card, useInChat: true });
    const ids = drafts.length > 0 ? await page.owner.addFaqs(drafts) : [];
    await page.untilIndexed();
    for (const { ask, fact } of [...questions, ...unanswered.map((ask) => ({ ask, fact: undefined }))]) {
      const { outcome, content, sources } = await page.chat(ask);
      const holds = (html = ''): boolean => fact !== undefined && holdsFact(html, fact);
      const answered = outcome === 'answered';
      const suggested = answered ? [] : sources.map(({ faqId }) => drafts[ids.indexOf(faqId ?? 0)]?.answer);
      outcomes.push({
        answerable: fact !== undefined,
        answered,
        right: answered && holds(content),
        reached: [content, ...suggested].some(holds),
      });
    }
  }
  return chatFigures(outcomes);
}
