import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { GenerationResult } from '../../src/contract/authoring.ts';
import type { Job } from '../../src/contract/jobs.ts';

import { readDocument } from '../../src/server/engine/reading/documents/document.ts';
import { toPassages } from '../../src/server/engine/reading/passages.ts';
import { type Owner, ok, signUp } from '../../test/support/client.ts';
import { embedAll, openEmbedder } from '../answers/embed.ts';
import { withServer } from '../answers/server.ts';
import { printTarget } from '../speed/support/compare.ts';
import { describeAccount, untilModelsLoaded } from './account.ts';
import type { BusinessPage } from './pages.ts';

interface Timing {
  seconds: number;
  firstDraftSeconds: number;
  drafts: number;
  passages: string[];
  peakMegabytes: number;
}

const TARGETS = { toEmbedding: 20, tenTimes: 12, megabytes: 900 };
const PASSAGE_CHARS = 600;
const POLL_MS = 100;

function secondsSince(start: number): number {
  return (performance.now() - start) / 1000;
}

async function untilIdle(owner: Owner): Promise<void> {
  while ((await ok(owner.get('/api/jobs'))).length > 0 || (await ok(owner.get('/api/ai/status'))).pending > 0)
    await setTimeout(POLL_MS);
}

/** Linux keeps the most that a process has ever held. */
function peakMegabytes(pid: number): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);
}

/** On a server of its own, so that nothing is remembered from another run, after one card has warmed it up. */
async function timeDrafting(pages: BusinessPage[]): Promise<Timing> {
  let timing: Timing | undefined;
  await withServer(async ({ url, pid }) => {
    const [first, owner] = [await signUp(url), await signUp(url)];
    await untilModelsLoaded(first);
    await first.addCard();
    await first.generate();
    for (const { name, bytes } of pages)
      await ok(owner.upload('/api/content-cards/upload', name, new Uint8Array(bytes)));
    await untilIdle(owner);

    const start = performance.now();
    const { jobId } = await ok(owner.post('/api/ai/generate-faqs', {}));
    let firstDraftSeconds: number | undefined;
    let job: Job<GenerationResult>;
    do {
      await setTimeout(POLL_MS);
      job = await ok(owner.get(`/api/jobs/${jobId}`));
      if (job.result?.created) firstDraftSeconds ??= secondsSince(start);
    } while (job.state === 'queued' || job.state === 'running');
    if (job.error) throw new Error(job.error);
    const seconds = secondsSince(start);
    const { cards, drafts } = await describeAccount(owner);
    timing = {
      seconds,
      firstDraftSeconds: firstDraftSeconds ?? Number.NaN,
      drafts: drafts.length,
      passages: cards.flatMap(({ detail }) => toPassages(detail, PASSAGE_CHARS).map(({ text }) => text)),
      peakMegabytes: peakMegabytes(pid),
    };
  });
  return timing as Timing;
}

async function timeEmbedding(passages: string[]): Promise<number> {
  const embedder = await openEmbedder();
  if (!embedder)
    throw new Error('The speed of drafting is measured against the embedder, which is turned off.');
  await embedAll(embedder, passages.slice(0, 5));
  const start = performance.now();
  await embedAll(embedder, passages);
  return secondsSince(start);
}

/** Drafts the pages as the cards of one account, and a tenth of them, which is taken evenly across their amounts of text. */
export async function measureSpeed(pages: BusinessPage[]): Promise<void> {
  const sized = await Promise.all(
    pages.map(async (page) => ({ page, size: (await readDocument(page)).text.length })),
  );
  const tenth = sized
    .sort((a, b) => a.size - b.size)
    .filter((_, at) => at % 10 === 5)
    .map(({ page }) => page);
  if (tenth.length === 0) throw new Error('The speed part needs six pages or more.');
  const [few, many] = [await timeDrafting(tenth), await timeDrafting(pages)];
  const embedding = await timeEmbedding(many.passages);

  const row = ({ passages, seconds, firstDraftSeconds, drafts }: Timing): object => ({
    passages: passages.length,
    drafts,
    seconds: Number(seconds.toFixed(1)),
    'first draft after': Number(firstDraftSeconds.toFixed(1)),
  });
  console.table({ [`${tenth.length} pages`]: row(few), [`${pages.length} pages`]: row(many) });
  const printRatio = (what: string, ratio: number, most: number): void =>
    printTarget(what, `${ratio.toFixed(1)} times`, `at most ${most}`, ratio <= most);
  printRatio(
    `Drafting against embedding the passages once (${embedding.toFixed(1)} s)`,
    many.seconds / embedding,
    TARGETS.toEmbedding,
  );
  printRatio(`${pages.length} pages against ${tenth.length}`, many.seconds / few.seconds, TARGETS.tenTimes);
  printTarget(
    'Peak memory',
    `${many.peakMegabytes} MB`,
    `under ${TARGETS.megabytes} MB`,
    many.peakMegabytes < TARGETS.megabytes,
  );
}
