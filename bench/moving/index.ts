// Moves help centres in through the real route, and compares the drafts with their files:
// `npm run bench:moving -- FOLDER`, where the folder holds one folder for each help centre.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { ImportReport } from '../../src/contract/moving.ts';
import { importArchive } from '../../test/support/archives.ts';
import { ok, signUp } from '../../test/support/client.ts';
import { startAskwell } from '../speed/support/servers.ts';
import { compare, type Draft } from './faithfulness.ts';

function filesIn(folder: string): Record<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
  );
}

async function moveIn(url: string, files: Record<string, Buffer>): Promise<Draft[]> {
  const owner = await signUp(url);
  const { error } = await importArchive(owner, files);
  if (error) throw new Error(JSON.stringify(error));
  const { report }: { report: ImportReport } = await ok(owner.get('/api/imports/latest'));
  const sources = new Map(report.articles.map(({ faqId, source }) => [faqId, `/${source}`]));
  // A source is named from the folder of the pages, so the shortest path that ends in it is its file.
  const paths = Object.keys(files).sort((a, b) => a.length - b.length);
  const faqs: (Omit<Draft, 'path'> & { status: string })[] = await owner.faqs();
  return faqs
    .filter(({ status }) => status === 'draft')
    .map(({ id, question, answer }) => ({
      id,
      question,
      answer: answer ?? '',
      path: paths.find((path) => `/${path}`.endsWith(sources.get(id) ?? '//')) ?? '',
    }));
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder that holds one folder for each help centre.');
const askwell = await startAskwell({ SIGNUPS: 'open', EMBEDDING_MODEL: 'off' });
try {
  for (const name of readdirSync(folder).filter((each) => statSync(join(folder, each)).isDirectory())) {
    const files = filesIn(join(folder, name));
    console.log(`${name}: ${compare(files, await moveIn(askwell.url, files))}`);
  }
} finally {
  await askwell.stop();
}
