import { createChance } from '../../scripts/seed/chance.ts';
import { groupQuestions } from '../../src/server/features/insights/grouping.ts';
import { embedAll, openEmbedder } from './embed.ts';
import type { QuestionSet } from './sets.ts';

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

/** Groups each set's questions as if all had been missed. Those with the same FAQ belong together. */
export async function benchGaps(sets: QuestionSet[]): Promise<void> {
  const embedder = await openEmbedder();
  const rows: Record<string, object> = {};
  for (const { name, queries } of sets) {
    const chance = createChance(7);
    const asked = queries
      .flatMap(({ query, relevant: [label] }) => (label ? { query, label, turn: chance.next() } : []))
      .sort((a, b) => a.turn - b.turn);
    const [questions, labels] = [asked.map(({ query }) => query), asked.map(({ label }) => label)];
    const vectors = embedder && (await embedAll(embedder, questions));
    const texts = questions.map((text) => ({ text }));
    rows[name] = {
      questions: questions.length,
      ...(vectors && { 'by meaning': score(await groupQuestions(texts, vectors), labels) }),
      'by words': score(await groupQuestions(texts, undefined), labels),
    };
  }
  console.log('\nMissed questions grouped into gaps');
  console.table(rows);
}
