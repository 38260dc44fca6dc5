import { chatFigures, type Figures, type Outcome, type Tables } from './figures.ts';
import { holdsFact } from './replies.ts';
import { type Places, searchFigures, searchThrough } from './search.ts';
import { type BenchPage, openPage, type Server } from './server.ts';
import type { QuestionSet, SetQuery } from './sets.ts';

const FOLDS = 3;

async function chatThrough(page: BenchPage, queries: SetQuery[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { query, relevant, fact } of queries) {
    const { outcome, ids, content } = await page.chat(query);
    const answered = outcome === 'answered';
    const isGiven = fact ? holdsFact(content, new RegExp(fact, 'i')) : relevant.includes(ids[0] ?? '');
    outcomes.push({
      answerable: relevant.length > 0,
      answered,
      right: answered && isGiven,
      reached: isGiven || ids.some((id) => relevant.includes(id)),
    });
  }
  return outcomes;
}

/** Each third of the FAQs is removed in turn, so that every question is asked once without its FAQ. */
async function chatWithGaps(page: BenchPage, { faqs, queries }: QuestionSet): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const gone = faqs.filter((_, index) => index % FOLDS === fold).map(({ id }) => id);
    await page.hide(gone);
    await page.untilIndexed();
    const left = queries.map(({ query, relevant }) => ({
      query,
      relevant: relevant.filter((id) => !gone.includes(id)),
    }));
    outcomes.push(...(await chatThrough(page, left)));
  }
  return outcomes;
}

async function publish(server: Server, { name, faqs, queries }: QuestionSet): Promise<BenchPage> {
  console.error(`Measuring ${name}: ${faqs.length} FAQs, ${queries.length} questions`);
  const page = await openPage(server);
  await page.add(faqs);
  await page.untilIndexed();
  return page;
}

export async function askTypedPages(server: Server, sets: QuestionSet[]): Promise<Figures> {
  const outcomes: Outcome[] = [];
  for (const set of sets) outcomes.push(...(await chatThrough(await publish(server, set), set.queries)));
  return chatFigures(outcomes);
}

export async function searchTypedPages(server: Server, sets: QuestionSet[]): Promise<Figures> {
  const places: Places[] = [];
  for (const set of sets) places.push(...(await searchThrough(await publish(server, set), set)));
  return searchFigures(places);
}

export async function askSets(server: Server, sets: QuestionSet[], parts: string[]): Promise<Tables> {
  const [search, chat, removed]: [Tables[string], Tables[string], Tables[string]] = [{}, {}, {}];
  for (const set of sets) {
    const page = await publish(server, set);
    if (parts.includes('search')) search[set.name] = searchFigures(await searchThrough(page, set));
    if (parts.includes('chat')) chat[set.name] = chatFigures(await chatThrough(page, set.queries));
    // The other sets bring their own unanswerable questions.
    if (parts.includes('removed') && set.queries.every(({ relevant }) => relevant.length > 0)) {
      removed[set.name] = chatFigures(await chatWithGaps(page, set));
    }
  }
  return {
    'Search, for questions in scope': search,
    Chat: chat,
    'Chat, with a third of the FAQs removed': removed,
  };
}
