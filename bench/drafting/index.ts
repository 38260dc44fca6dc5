import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { withServer } from '../answers/server.ts';
import { ALLOW_LOOPBACK, draftFromPage } from './account.ts';
import { measureDocuments } from './documents.ts';
import { type BusinessPage, HALVES, loadPages } from './pages.ts';
import { drawDrafts, type Outcome, summarise, toRecord } from './quality.ts';
import { measureSpeed } from './speed.ts';

const USAGE = `Usage: npm run bench:drafting -- FOLDER [options]

FOLDER holds saved pages and an expected.jsonl with their customers' questions.
  --half working|reporting   Only that half of the pages
  --only TEXT                Only pages whose name holds the text
  --cards-only               Stop after the cards, and load no model
  --out FILE                 Write each page's cards, drafts and facts, as a line of JSON
  --sample N [--seed TEXT]   Print N drafts of each half, drawn at random
  --speed [--pages N]        Instead, time the drafting of 30 pages, or N, and of a tenth of them
  --documents                Instead, draft from each Markdown file in FOLDER, or each file that its expected.jsonl lists
  --server URL               With --documents: use this running Askwell, which may be of any release`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    half: { type: 'string' },
    only: { type: 'string', default: '' },
    'cards-only': { type: 'boolean', default: false },
    out: { type: 'string' },
    sample: { type: 'string', default: '0' },
    seed: { type: 'string', default: '1' },
    speed: { type: 'boolean' },
    pages: { type: 'string', default: '30' },
    documents: { type: 'boolean' },
    server: { type: 'string' },
  },
});
const [folder] = positionals;
const halves = HALVES.filter((half) => half === (values.half ?? half));
if (!folder || halves.length === 0) {
  console.error(USAGE);
  process.exit(1);
}

function writeOut(records: object[]): void {
  if (values.out) writeFileSync(values.out, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
}

function chosenPages(folder: string): BusinessPage[] {
  return halves.flatMap((half) => loadPages(folder, half)).filter(({ name }) => name.includes(values.only));
}

async function measureQuality(folder: string): Promise<void> {
  const cardsOnly = values['cards-only'];
  const outcomes: Outcome[] = [];
  await withServer(
    async (server) => {
      for (const page of chosenPages(folder)) {
        const { cards, drafts, error } = await draftFromPage(server, page, cardsOnly);
        if (error) console.error(`${page.name}: ${error}`);
        outcomes.push({ page, cards, drafts, error });
      }
    },
    { ...ALLOW_LOOPBACK, ...(cardsOnly && { EMBEDDING_MODEL: 'off' }) },
  );
  writeOut(outcomes.map(toRecord));

  const byHalf = halves.map((half) => [half, outcomes.filter(({ page }) => page.half === half)] as const);
  for (const [half, own] of byHalf) {
    for (const [index, draft] of drawDrafts(own, Number(values.sample), values.seed).entries())
      console.log(`${half} ${index + 1}. ${draft}\n`);
  }
  console.table(Object.fromEntries(byHalf.map(([half, own]) => [half, summarise(own, cardsOnly)])));
}

if (values.speed) await measureSpeed(chosenPages(folder).slice(0, Number(values.pages)));
else if (values.documents) {
  const measure = async ({ url }: { url: string }): Promise<void> =>
    writeOut(await measureDocuments(url, folder, values.only));
  await (values.server ? measure({ url: values.server }) : withServer(measure));
} else await measureQuality(folder);
