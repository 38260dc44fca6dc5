import { join } from 'node:path';
import { z } from 'zod';
import type { Listed } from '../../src/server/engine/duplicates/compare.ts';
import { toGroups } from '../../src/server/engine/duplicates/groups.ts';
import { findPairs } from '../../src/server/engine/duplicates/pairs.ts';
import { dot } from '../../src/server/engine/models/vectors.ts';
import { embedAll, openEmbedder } from './embed.ts';
import { type Half, halfOf, readLines, readSets } from './sets.ts';

const labelled = z.object({ a: z.string(), b: z.string(), duplicate: z.boolean() });
type Labelled = z.infer<typeof labelled>;

type Embed = (questions: string[]) => Promise<Float32Array[] | undefined>;

const SIZES = [1000, 10_000];
const BASELINE = { words: 0.5, meaning: 0.88 };

async function toListed(questions: string[], embed: Embed): Promise<Listed[]> {
  const vectors = await embed(questions);
  return questions.map((question, at) => ({ question, tags: [], answer: '', vector: vectors?.[at] }));
}

function score(pairs: Labelled[], proposed: boolean[]): Record<string, number> {
  const right = pairs.filter((pair, index) => pair.duplicate && proposed[index]).length;
  const [found, wanted] = [proposed.filter(Boolean).length, pairs.filter((pair) => pair.duplicate).length];
  const round = (value: number): number => Number(value.toFixed(3));
  return { pairs: found, right, precision: round(right / found), recall: round(right / wanted) };
}

/** The share of all their words that two questions have in common. */
function wordOverlap({ a, b }: Labelled): number {
  const [left = [], right = []] = [a, b].map((text) => [
    ...new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)),
  ]);
  const shared = left.filter((word) => right.includes(word)).length;
  return shared / (left.length + right.length - shared);
}

/** Each pair is a page of two FAQs. */
async function scoreWay(name: string, pairs: Labelled[], embed: Embed): Promise<object> {
  const [ticked, listed, near]: [boolean[], boolean[], boolean[]] = [[], [], []];
  for (const pair of pairs) {
    const faqs = await toListed([pair.a, pair.b], embed);
    const [found] = await findPairs(faqs);
    const [a, b] = faqs.map(({ vector }) => vector);
    ticked.push(found?.verdict === 'same');
    listed.push(found !== undefined);
    near.push(a && b ? dot(a, b) >= BASELINE.meaning : wordOverlap(pair) > BASELINE.words);
  }
  return {
    [`${name}: ticked`]: score(pairs, ticked),
    [`${name}: ticked or listed as similar`]: score(pairs, listed),
    [`${name}: a plain threshold`]: score(pairs, near),
  };
}

/**
 * Embedding is left out, since each question is embedded once. The sets hold too few questions, so each comes
 * again, with its vector, and with a further word.
 */
async function timeGrowth(dataDir: string, embed: Embed): Promise<void> {
  const queries = readSets(join(dataDir, 'retrieval', 'clinc')).flatMap(({ queries }) => queries);
  const base = await toListed(
    queries.slice(0, SIZES[0]).map(({ query }) => query),
    embed,
  );
  const words = 'today online instead myself abroad again together quickly tonight locally'.split(' ');
  // Each size has the same share of near copies, which are the costly part.
  const faqs = base.flatMap((faq) => words.map((word) => ({ ...faq, question: `${faq.question} ${word}` })));

  async function cpuSeconds(count: number): Promise<number> {
    const start = process.cpuUsage();
    const some = faqs.slice(0, count);
    const sure = (await findPairs(some)).filter(({ verdict }) => verdict === 'same');
    toGroups(
      some.map(({ question }) => question),
      sure,
    );
    return process.cpuUsage(start).user / 1e6;
  }
  await cpuSeconds(base.length);
  for (const count of SIZES)
    console.log(`Comparing ${count} questions: ${(await cpuSeconds(count)).toFixed(1)} s of CPU`);
}

/** Scores the shipped thresholds on one half of `duplicates/pairs.jsonl`. */
export async function benchDuplicates(dataDir: string, half: Half): Promise<void> {
  const pairs = readLines(join(dataDir, 'duplicates', 'pairs.jsonl'), labelled).filter(
    ({ a, b }) => halfOf(`${a}\n${b}`) === half,
  );
  const byWords: Embed = async () => undefined;
  const embedder = await openEmbedder();
  const byMeaning: Embed | undefined = embedder && ((questions) => embedAll(embedder, questions));

  console.log(`Duplicates, ${pairs.length} pairs of the ${half} half (target: 0.95 of the ticked are right)`);
  console.table({
    ...(byMeaning && (await scoreWay('By meaning', pairs, byMeaning))),
    ...(await scoreWay('By words', pairs, byWords)),
  });
  await timeGrowth(dataDir, byMeaning ?? byWords);
}
