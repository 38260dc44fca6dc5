import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { dot } from '../../src/server/engine/models/vectors.ts';
import { splitSentences } from '../../src/server/engine/text/sentences.ts';
import { openEmbedder } from './embed.ts';
import { plainSearch } from './plain.ts';
import { openPage, type Server } from './server.ts';
import type { QuestionSet, SetFaq } from './sets.ts';

const QUERIES = 200;

/** Distinct FAQs, made of the sets' own questions and sentences. */
function makeFaqs(sets: QuestionSet[], count: number): SetFaq[] {
  const faqs = sets.flatMap((set) => set.faqs);
  const isShort = ({ length }: string): boolean => length <= 120;
  const questions = faqs.flatMap(({ question, alternates }) => [question, ...alternates]).filter(isShort);
  const sentences = faqs
    .flatMap(({ answer, question }) => splitSentences(answer || question))
    .filter(isShort);
  return Array.from({ length: count }, (_, index) => ({
    id: String(index),
    question: `${questions[(index * 7919) % questions.length]} ${index}`,
    answer: [31, 104_729].map((step) => sentences[(index * step) % sentences.length]).join(' '),
    alternates: [],
  }));
}

/** Embeds the query, asks MiniSearch and scans one vector for each FAQ, all in this process. */
export async function plainWay(
  faqs: SetFaq[],
): Promise<{ runtime: string; ask(query: string): Promise<unknown> }> {
  const embedder = await openEmbedder();
  const search = plainSearch(faqs);
  if (!embedder) return { runtime: 'none', ask: async (query) => search(query) };
  const { embed, runtime } = embedder;
  // A scan takes as long whatever the vectors hold.
  const sample = await embed('sample');
  const vectors = faqs.map(() => sample.map(() => Math.random() - 0.5));
  return {
    runtime,
    async ask(query) {
      const asked = await embed(query);
      return [search(query), vectors.reduce((best, vector) => Math.max(best, dot(asked, vector)), -1)];
    },
  };
}

export async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? Number.NaN;
}

export function peakMegabytes(pid: number): number | string {
  const file = `/proc/${pid}/status`;
  if (!existsSync(file)) return 'measured on Linux only';
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))?.[1]) / 1024);
}

export async function benchSpeed(server: Server, sets: QuestionSet[], count: number): Promise<void> {
  const faqs = makeFaqs(sets, count);
  const all = sets.flatMap((set) => set.queries);
  const queries = Array.from(
    { length: QUERIES },
    (_, index) => all[(index * 7919) % all.length]?.query as string,
  );
  const plain = await plainWay(faqs);
  const page = await openPage(server);
  await page.untilIndexed();

  const start = performance.now();
  await page.add(faqs);
  const firstSearch = await time(() => page.search('first'));
  const busy: number[] = [];
  for (const query of queries) {
    if (busy.length % 10 === 0 && (await page.status()).pending === 0) break;
    // Visitors arrive at any moment of the indexing, not just as it has made way for another.
    await setTimeout(20 + Math.random() * 30);
    busy.push(await time(() => page.search(query)));
  }
  await page.untilIndexed();
  const indexing = performance.now() - start;

  // In turns, so that whatever else the machine does hits both alike.
  const [idle, baseline]: [number[], number[]] = [[], []];
  for (const query of [...queries.slice(0, 50), ...queries]) {
    idle.push(await time(() => page.search(query)));
    baseline.push(await time(() => plain.ask(query)));
  }
  await page.reword('0', 'Is this the one FAQ that was edited?');
  const afterEdit = await time(() => page.search('first'));

  const round = (value: number): number => Number(value.toFixed(2));
  const compare = (times: number[], others: number[], name: string): object => ({
    'median ms': round(percentile(times, 0.5)),
    '95% ms': round(percentile(times, 0.95)),
    'median, as a ratio': `${round(percentile(times, 0.5) / percentile(others, 0.5))} × ${name}`,
  });
  const [warm, warmBaseline] = [idle.slice(-QUERIES), baseline.slice(-QUERIES)];
  console.log(`\nSpeed at ${count} FAQs, runtime: ${plain.runtime}`);
  console.table({
    'the plain way, in one process': compare(warmBaseline, warmBaseline, 'plain'),
    'Askwell over HTTP': compare(warm, warmBaseline, 'plain'),
    ...(busy.length > 0 && { 'Askwell while indexing': compare(busy, warm.slice(0, busy.length), 'idle') }),
  });
  console.table({
    'first search after the import, ms': round(firstSearch),
    'first search after one edit, ms': round(afterEdit),
    'until all is searchable by meaning, s': round(indexing / 1000),
    "the server's peak memory, MB": peakMegabytes(server.pid),
  });
}
