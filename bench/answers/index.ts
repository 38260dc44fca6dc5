import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { configureLibraries } from '../../src/server/config.ts';
import { benchDuplicates } from './duplicates.ts';
import { benchFacts } from './facts.ts';
import { benchGaps } from './gaps.ts';
import { benchQuality } from './quality.ts';
import { withServer } from './server.ts';
import { readSets } from './sets.ts';
import { benchSpeed } from './speed.ts';

const QUALITY = ['search', 'chat', 'removed'];
const SPEED = { 'speed-1000': 1000, 'speed-10000': 10_000 };
/** These read a folder of their own, which lies in FOLDER or beside it. */
const UPKEEP = {
  facts: { needs: 'knowledge', run: benchFacts },
  duplicates: { needs: 'duplicates', run: benchDuplicates },
};
const PARTS = [...QUALITY, 'gaps', ...Object.keys(UPKEEP), ...Object.keys(SPEED)];

const USAGE = `Usage: npm run bench:answers -- FOLDER [PART...]

FOLDER holds faqs.jsonl and queries.jsonl, or folders that do. See docs/search.md.
Without a PART, all run: ${PARTS.join(', ')}.`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

const [folder, ...chosen] = process.argv.slice(2);
if (!folder || !existsSync(folder))
  refuse(folder ? `There is no folder ${folder}.` : 'Please name a folder.');
for (const part of chosen) if (!PARTS.includes(part)) refuse(`There is no part named ${part}.`);
const parts = chosen.length > 0 ? chosen : PARTS;
const sets = readSets(folder);
if (sets.length === 0 && parts.some((part) => !(part in UPKEEP)))
  refuse(`There is no faqs.jsonl in ${folder}.`);

configureLibraries();

if (QUALITY.some((part) => parts.includes(part)))
  await withServer((server) => benchQuality(server, sets, parts));
if (parts.includes('gaps')) await benchGaps(sets);
for (const [part, { needs, run }] of Object.entries(UPKEEP).filter(([part]) => parts.includes(part))) {
  const data = [folder, dirname(resolve(folder))].find((place) => existsSync(join(place, needs)));
  if (data) await run(data);
  else console.log(`\nSkipping ${part}: there is no folder named ${needs} in or beside ${folder}.`);
}
for (const [part, count] of Object.entries(SPEED)) {
  if (parts.includes(part)) await withServer((server) => benchSpeed(server, sets, count));
}
