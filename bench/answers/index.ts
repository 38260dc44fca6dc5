import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { configureLibraries, parseConfig, readEnvironment } from '../../src/server/config.ts';
import { modelNames } from '../../src/server/features/search/models.ts';
import { loadPages } from '../drafting/pages.ts';
import { benchChatSpeed } from './chat-speed.ts';
import { benchDuplicates } from './duplicates.ts';
import { benchFacts } from './facts.ts';
import { printTables, type Tables } from './figures.ts';
import { benchGaps } from './gaps.ts';
import { benchLanguages } from './languages.ts';
import { askSets, askTypedPages, searchTypedPages } from './quality.ts';
import { type Server, withServer } from './server.ts';
import { halfOf, readSets } from './sets.ts';
import { benchSpeed } from './speed.ts';
import { benchStale } from './stale.ts';
import { askWebsites, draftAll, readDrafted } from './websites.ts';

const ON_SETS = ['search', 'chat', 'removed'];
const QUALITY = [...ON_SETS, 'typed', 'websites'];
const SPEED = { 'speed-1000': 1000, 'speed-10000': 10_000 };
const UPKEEP = {
  facts: { needs: 'knowledge', run: benchFacts },
  duplicates: { needs: 'duplicates', run: benchDuplicates },
};
const PARTS = [
  ...QUALITY,
  'languages',
  'gaps',
  'stale',
  ...Object.keys(UPKEEP),
  ...Object.keys(SPEED),
  'speed-chat',
];

const USAGE = `Usage: npm run bench:answers -- FOLDER [PART...] [options]

FOLDER holds faqs.jsonl and queries.jsonl, or folders that do. See docs/quality.md.
Without a PART, all run: ${PARTS.join(', ')}.
  --working       Ask the half that the weights were fitted on, in the place of the other
  --drafts FILE   Take the websites' cards and drafts from a file that bench:drafting --out wrote
  --translated FILE   For languages: lines of {query, translations: {de: …}} with a set's questions`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { working: { type: 'boolean' }, drafts: { type: 'string' }, translated: { type: 'string' } },
});
const [folder = '', ...chosen] = positionals;
if (!existsSync(folder)) refuse(folder ? `There is no folder ${folder}.` : 'Please name a folder.');
for (const part of chosen) if (!PARTS.includes(part)) refuse(`There is no part named ${part}.`);
const parts = chosen.length > 0 ? chosen : PARTS;
const sets = readSets(folder);
if (sets.length === 0 && parts.some((part) => [...ON_SETS, 'gaps', ...Object.keys(SPEED)].includes(part)))
  refuse(`There is no faqs.jsonl in ${folder}.`);

/** Some parts read a folder of their own, which lies in FOLDER or beside it. */
function findData(part: string, needs: string): string | undefined {
  if (!parts.includes(part)) return undefined;
  const data = [folder, dirname(resolve(folder))].find((place) => existsSync(join(place, needs)));
  if (!data) console.log(`\nSkipping ${part}: there is no folder named ${needs} in or beside ${folder}.`);
  return data;
}

configureLibraries();
const half = values.working ? 'working' : 'reporting';
const typed = readSets(
  fileURLToPath(new URL(`pages/${values.working ? 'tuning' : 'reporting'}`, import.meta.url)),
);

async function benchQuality(): Promise<void> {
  const halves = sets.map((set) => ({
    ...set,
    queries: set.queries.filter(({ query }) => halfOf(query) === half),
  }));
  const data = findData('websites', 'business-pages');
  const websites = data ? loadPages(join(data, 'business-pages'), half) : [];
  const made = !data ? [] : values.drafts ? readDrafted(values.drafts) : await draftAll(websites);

  const runs: Tables[] = [];
  async function measure(server: Server): Promise<void> {
    runs.push({
      ...(ON_SETS.some((part) => parts.includes(part)) && (await askSets(server, halves, parts))),
      "Search, in customers' own words": {
        ...(parts.includes('search') && { 'typed pages': await searchTypedPages(server, typed) }),
      },
      "Chat, in customers' own words": {
        ...(parts.includes('typed') && { 'typed pages': await askTypedPages(server, typed) }),
        ...(data && { websites: await askWebsites(server, websites, made) }),
      },
    });
  }
  await withServer(measure);
  if (modelNames(parseConfig(readEnvironment())).reranker)
    await withServer(measure, { ANSWER_MODELS: 'off' });
  console.log(`\nOn the ${half} half`);
  printTables(runs[0] ?? {}, runs[1]);
}

if (QUALITY.some((part) => parts.includes(part))) await benchQuality();
if (parts.includes('languages')) {
  const file = values.translated;
  if (file) await withServer((server) => benchLanguages(server, sets, file, half), { ANSWER_MODELS: 'off' });
  else console.log('\nSkipping languages: it needs --translated.');
}
if (parts.includes('gaps')) await benchGaps(sets);
if (parts.includes('stale')) await benchStale(values.working ? 'tuning' : 'reporting');
for (const [part, { needs, run }] of Object.entries(UPKEEP)) {
  const data = findData(part, needs);
  if (data) await run(data, half);
}
for (const [part, count] of Object.entries(SPEED)) {
  if (parts.includes(part)) await withServer((server) => benchSpeed(server, sets, count));
}
if (parts.includes('speed-chat')) await withServer((server) => benchChatSpeed(server, typed));
