import { plainSearch } from './plain.ts';
import { type BenchPage, openPage, type Server } from './server.ts';
import type { QuestionSet, SetQuery } from './sets.ts';

interface Outcome {
  answerable: boolean;
  answered: boolean;
  right: boolean;
  /** Answered right, or the right FAQ is among the suggestions. */
  offered: boolean;
}

const FOLDS = 3;

function share<T>(items: T[], test: (item: T) => boolean): number | string {
  return items.length === 0 ? '' : Number((items.filter(test).length / items.length).toFixed(3));
}

async function chatThrough(page: BenchPage, queries: SetQuery[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { query, relevant } of queries) {
    const { outcome, ids } = await page.chat(query);
    const answered = outcome === 'answered';
    outcomes.push({
      answerable: relevant.length > 0,
      answered,
      right: answered && relevant.includes(ids[0] ?? ''),
      offered: ids.some((id) => relevant.includes(id)),
    });
  }
  return outcomes;
}

function chatFigures(outcomes: Outcome[]): object {
  const answerable = outcomes.filter((outcome) => outcome.answerable);
  return {
    'answered right': share(answerable, ({ right }) => right),
    'or suggested': share(answerable, ({ offered }) => offered),
    'unanswerable, answered': share(
      outcomes.filter(({ answerable }) => !answerable),
      ({ answered }) => answered,
    ),
    'sure and right': share(
      outcomes.filter(({ answered }) => answered),
      ({ right }) => right,
    ),
    overall: share(outcomes, ({ answerable, answered, right }) => (answerable ? right : !answered)),
  };
}

async function searchFigures(page: BenchPage, { faqs, queries }: QuestionSet): Promise<object> {
  const plain = plainSearch(faqs);
  const places: { askwell: number; plain: number }[] = [];
  for (const { query, relevant } of queries.filter(({ relevant }) => relevant.length > 0)) {
    const place = (ids: string[]): number => ids.findIndex((id) => relevant.includes(id)) + 1 || Infinity;
    places.push({ askwell: place(await page.search(query)), plain: place(plain(query)) });
  }
  return {
    'top 1': share(places, ({ askwell }) => askwell === 1),
    'MiniSearch top 1': share(places, ({ plain }) => plain === 1),
    'top 3': share(places, ({ askwell }) => askwell <= 3),
    'MiniSearch top 3': share(places, ({ plain }) => plain <= 3),
  };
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

export async function benchQuality(server: Server, sets: QuestionSet[], parts: string[]): Promise<void> {
  const [search, chat, removed] = [{}, {}, {}] as [
    Record<string, object>,
    Record<string, object>,
    Record<string, object>,
  ];
  for (const set of sets) {
    console.error(`Measuring ${set.name}: ${set.faqs.length} FAQs, ${set.queries.length} questions`);
    const page = await openPage(server);
    await page.add(set.faqs);
    await page.untilIndexed();
    if (parts.includes('search')) search[set.name] = await searchFigures(page, set);
    if (parts.includes('chat')) chat[set.name] = chatFigures(await chatThrough(page, set.queries));
    // The other sets bring their own unanswerable questions.
    if (parts.includes('removed') && set.queries.every(({ relevant }) => relevant.length > 0)) {
      removed[set.name] = chatFigures(await chatWithGaps(page, set));
    }
  }
  const tables = {
    'Search, for questions in scope': search,
    Chat: chat,
    'Chat, with a third of the FAQs removed': removed,
  };
  for (const [title, rows] of Object.entries(tables)) {
    if (Object.keys(rows).length === 0) continue;
    console.log(`\n${title}`);
    console.table(rows);
  }
}
