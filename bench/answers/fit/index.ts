import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ModelSet } from '../../../src/server/engine/answering/examine.ts';
import { embedKinds } from '../../../src/server/engine/answering/question.ts';
import { chanceOf, type Weights } from '../../../src/server/engine/answering/weigh.ts';
import { readSets } from '../sets.ts';
import { type Asked, ask, FOLDS } from './examples.ts';
import { fromPublicSet, fromTypedPage, fromWebsites } from './lessons.ts';
import { fitWeights } from './regression.ts';
import { openRememberedModels } from './remembered-models.ts';

const USAGE = `Usage: npm run fit:answers -- FOLDER DRAFTS

Fits the weights of the chatbot's verdict, and writes them to weights.json. See docs/search.md.
FOLDER holds retrieval/ and business-pages/. DRAFTS is the file that bench:drafting --out wrote for the latter.`;
const WEIGHTS_FILE = new URL('../../../src/server/engine/answering/weights.json', import.meta.url);
const TYPED_PAGES = fileURLToPath(new URL('../pages/tuning', import.meta.url));
/** The share of all questions to typed pages and websites that may get a wrong sure answer. Held to the same,
 * the smaller sets would hardly ever answer. */
const MOST_WRONG: Record<ModelSet, number> = { words: 0.07, embedder: 0.055, reranker: 0.04, english: 0.04 };

interface Outcome extends Pick<Asked, 'group' | 'answerable'> {
  /** Of the likeliest candidate. */
  chance: number;
  right: boolean;
}

/** Each question is judged by weights that were fitted without its site. */
function crossValidate(all: Asked[], models: ModelSet): Outcome[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const weights = fitWeights(all.flatMap((one) => (one.fold === fold ? [] : (one.examples[models] ?? []))));
    return all
      .filter((one) => one.fold === fold && one.examples[models])
      .map(({ group, answerable, examples }): Outcome => {
        const [best] = (examples[models] ?? [])
          .map((example) => ({ right: example.right, chance: chanceOf(example, weights) }))
          .sort((a, b) => b.chance - a.chance);
        return { group, answerable, chance: 0, right: false, ...best };
      });
  }).flat();
}

function findThreshold(outcomes: Outcome[], mostWrong: number): number {
  const own = outcomes.filter(({ group }) => /^typed|^websites/.test(group));
  const wrong = own.filter(({ right }) => !right).sort((a, b) => b.chance - a.chance);
  return Number((wrong[Math.floor(own.length * mostWrong)]?.chance ?? 0.5).toFixed(3));
}

function describe(outcomes: Outcome[], sure: number): object {
  const share = (count: number, of: number): number => Number((count / of).toFixed(3));
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const answerable = count(({ answerable }) => answerable);
  return {
    questions: outcomes.length,
    first: share(
      count(({ right }) => right),
      answerable,
    ),
    right: share(
      count(({ right, chance }) => right && chance >= sure),
      answerable,
    ),
    wrong: share(
      count(({ right, chance }) => !right && chance >= sure),
      outcomes.length,
    ),
  };
}

const [folder, drafts] = process.argv.slice(2);
if (!folder || !drafts) {
  console.error(USAGE);
  process.exit(2);
}
const { embedder, judges } = await openRememberedModels();
const kinds = await embedKinds(embedder.embed);
const all: Asked[] = [];
for (const lesson of [
  ...readSets(TYPED_PAGES).map(fromTypedPage),
  ...readSets(join(folder, 'retrieval')).map(fromPublicSet),
  ...fromWebsites(join(folder, 'business-pages'), drafts),
]) {
  console.error(`Asking ${lesson.exercises.length} questions: ${lesson.name ?? lesson.group}`);
  all.push(...(await ask(lesson, embedder, kinds, judges)));
}

const fitted: Partial<Record<ModelSet, Weights>> = {};
for (const models of Object.keys(MOST_WRONG) as ModelSet[]) {
  const outcomes = crossValidate(all, models);
  const sure = findThreshold(outcomes, MOST_WRONG[models]);
  fitted[models] = { sure, ...fitWeights(all.flatMap(({ examples }) => examples[models] ?? [])) };
  const groups = [...new Set(outcomes.map(({ group }) => group))].sort();
  console.log(`\nWith the set "${models}", cross-validated, and sure from ${sure} on`);
  console.table(
    Object.fromEntries(
      groups.map((group) => [
        group,
        describe(
          outcomes.filter((one) => one.group === group),
          sure,
        ),
      ]),
    ),
  );
}
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(fitted, null, 2)}\n`);
