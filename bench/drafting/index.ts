import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { withServer } from '../answers/server.ts';
import { ALLOW_LOOPBACK, draftFromPage } from './account.ts';
import { HALVES, loadPages } from './pages.ts';
import { drawDrafts, type Outcome, summarise, toRecord } from './quality.ts';

const USAGE = `Usage: npm run bench:drafting -- FOLDER [options]

FOLDER holds saved pages and an expected.jsonl with their customers' questions.
  --half working|reporting   Only that half of the pages
  --only TEXT                Only pages whose name holds the text
  --cards-only               Stop after the cards, and load no model
  --out FILE                 Write each page's cards, drafts and facts, as a line of JSON
  --sample N [--seed TEXT]   Print N drafts of each half, drawn at random`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    half: { type: 'string' },
    only: { type: 'string', default: '' },
    'cards-only': { type: 'boolean', default: false },
    out: { type: 'string' },
    sample: { type: 'string', default: '0' },
    seed: { type: 'string', default: '1' },
  },
});
const [folder] = positionals;
const halves = HALVES.filter((half) => half === (values.half ?? half));
if (!folder || halves.length === 0) {
  console.error(USAGE);
  process.exit(1);
}

async function measureQuality(folder: string): Promise<void> {
  const cardsOnly = values['cards-only'];
  const outcomes: Outcome[] = [];
  await withServer(
    async (server) => {
      for (const page of halves
        .flatMap((half) => loadPages(folder, half))
        .filter(({ name }) => name.includes(values.only))) {
        const { cards, drafts, error } = await draftFromPage(server, page, cardsOnly);
        if (error) console.error(`${page.name}: ${error}`);
        outcomes.push({ page, cards, drafts, error });
      }
    },
    { ...ALLOW_LOOPBACK, ...(cardsOnly && { EMBEDDING_MODEL: 'off' }) },
  );
  if (values.out)
    writeFileSync(values.out, outcomes.map((outcome) => `${JSON.stringify(toRecord(outcome))}\n`).join(''));

  const byHalf = halves.map((half) => [half, outcomes.filter(({ page }) => page.half === half)] as const);
  for (const [half, own] of byHalf) {
    for (const [index, draft] of drawDrafts(own, Number(values.sample), values.seed).entries())
      console.log(`${half} ${index + 1}. ${draft}\n`);
  }
  console.table(Object.fromEntries(byHalf.map(([half, own]) => [half, summarise(own, cardsOnly)])));
}

await measureQuality(folder);
