// How well missed questions are grouped: npx tsx bench/gaps.ts FOLDER, with the folders that bench:answers reads.
import { createChance } from '../scripts/seed/chance.ts';
import { configureLibraries, parseConfig, readEnvironment } from '../src/server/config.ts';
import { loadEmbedder } from '../src/server/engine/ranking/model/embedder.ts';
import { groupQuestions } from '../src/server/features/insights/grouping.ts';
import { DEFAULT_MODEL } from '../src/server/features/search/model.ts';
import { fetchModel } from '../src/server/features/search/model-download.ts';
import { readSets } from './answers/sets.ts';

/** B-cubed: for each question, the share of its group that has its label, and of its label that is in its group. */
function score(groups: number[][], labels: string[]): string {
  let [precision, recall] = [0, 0];
  for (const group of groups) {
    for (const place of group) {
      const alike = group.filter((other) => labels[other] === labels[place]).length;
      precision += alike / group.length / labels.length;
      recall += alike / labels.filter((label) => label === labels[place]).length / labels.length;
    }
  }
  return `precision ${precision.toFixed(2)}, recall ${recall.toFixed(2)}`;
}

configureLibraries();
const sets = readSets(process.argv[2] ?? '.');
const { embed } = await loadEmbedder(await fetchModel(parseConfig(readEnvironment()), DEFAULT_MODEL));
for (const { name, queries } of sets) {
  const chance = createChance(7);
  const asked = queries
    .flatMap(({ query, relevant: [label] }) => (label ? { query, label, turn: chance.next() } : []))
    .sort((a, b) => a.turn - b.turn);
  const [questions, labels] = [asked.map(({ query }) => query), asked.map(({ label }) => label)];
  const vectors: Float32Array[] = [];
  for (const question of questions) vectors.push(await embed(question));
  console.log(`${name}, ${questions.length} questions
  by meaning: ${score(await groupQuestions(questions, vectors), labels)}
  by words:   ${score(await groupQuestions(questions, undefined), labels)}`);
}
