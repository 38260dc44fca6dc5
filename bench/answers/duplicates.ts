import { join } from 'node:path';
import { z } from 'zod';
import { toGroups } from '../../src/server/engine/duplicates/groups.ts';
import { findPairs, type Listed } from '../../src/server/engine/duplicates/pairs.ts';
import { embedAll, openEmbedder } from './embed.ts';
import { readLines, readSets } from './sets.ts';

const labelled = z.object({ a: z.string(), b: z.string(), duplicate: z.boolean() });
type Labelled = z.infer<typeof labelled>;

type Embed = (questions: string[]) => Promise<Float32Array[] | undefined>;

const MANY = 2000;

function toListed(question: string): Listed {
  return { question, tags: [], answer: '' };
}

function score(pairs: Labelled[], proposed: boolean[]): { precision: number; recall: number; F1: number } {
  const right = pairs.filter((pair, index) => pair.duplicate && proposed[index]).length;
  const [found, wanted] = [proposed.filter(Boolean).length, pairs.filter((pair) => pair.duplicate).length];
  const round = (value: number): number => Number(value.toFixed(3));
  return {
    precision: round(right / found),
    recall: round(right / wanted),
    F1: round((2 * right) / (found + wanted)),
  };
}

/** The share of all their words that two questions have in common. */
function wordOverlap({ a, b }: Labelled): number {
  const [left = [], right = []] = [a, b].map((text) => [
    ...new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu)),
  ]);
  const shared = left.filter((word) => right.includes(word)).length;
  return shared / (left.length + right.length - shared);
}

async function propose(pairs: Labelled[], embed: Embed): Promise<boolean[]> {
  const proposed: boolean[] = [];
  for (const { a, b } of pairs)
    proposed.push(findPairs([a, b].map(toListed), await embed([a, b])).some((pair) => pair.sure));
  return proposed;
}

async function timeMany(dataDir: string, embed: Embed): Promise<string> {
  const queries = ['clinc', 'sofmattress', 'covid-en', 'wixqa'].flatMap((set) =>
    readSets(join(dataDir, 'retrieval', set)).flatMap(({ queries }) => queries),
  );
  const questions = queries.slice(0, MANY).map(({ query }) => query.slice(0, 500));
  const start = performance.now();
  const vectors = await embed(questions);
  const embedded = performance.now();
  toGroups(
    questions,
    findPairs(questions.map(toListed), vectors).filter((pair) => pair.sure),
  );
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  return `${questions.length} questions: ${seconds(embedded - start)} to embed, ${seconds(performance.now() - embedded)} to compare`;
}

/** Scores the shipped thresholds on `duplicates/pairs.jsonl`, each pair as a page of two FAQs. */
export async function benchDuplicates(dataDir: string): Promise<void> {
  const pairs = readLines(join(dataDir, 'duplicates', 'pairs.jsonl'), labelled);
  const byWords: Embed = async () => undefined;
  const embedder = await openEmbedder();
  const byMeaning: Embed | undefined = embedder && ((questions) => embedAll(embedder, questions));
  const overlaps = pairs.map(wordOverlap);
  const baseline = (least: number): ReturnType<typeof score> =>
    score(
      pairs,
      overlaps.map((overlap) => overlap > least),
    );

  console.log(`Duplicates, ${pairs.length} pairs (target: F1 of at least 0.65)`);
  console.table({
    ...(byMeaning && { Askwell: score(pairs, await propose(pairs, byMeaning)) }),
    'Askwell, EMBEDDING_MODEL=off': score(pairs, await propose(pairs, byWords)),
    'Word overlap over 50%': baseline(0.5),
    'Word overlap, best threshold': overlaps
      .map(baseline)
      .reduce((best, next) => (next.F1 > best.F1 ? next : best)),
  });
  console.log(await timeMany(dataDir, byMeaning ?? byWords));
}
