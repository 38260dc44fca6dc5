import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { zipOf } from '../../test/support/archives.ts';
import { createClient, type Owner, ok, signUp } from '../../test/support/client.ts';
import { serve } from '../../test/support/command.ts';
import { findAllModels, untilSemantic } from '../../test/support/models.ts';
import { readSets } from '../answers/sets.ts';
import { percentile, time } from '../answers/speed.ts';
import { printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { helpCentre } from './support/help-centre.ts';
import { startAskwell, withServers } from './support/servers.ts';

const TARGET_RATIO = 3;
const [SORTED_FAQS, ARTICLES] = [5000, 500];
const SECONDS = { warm: 3, idle: 8, busy: 25 };
const SETS = readSets(fileURLToPath(new URL('../answers/pages/reporting', import.meta.url)));
const QUESTIONS = SETS.flatMap(({ queries }) => queries.map(({ query }) => query));

type Waits = Record<'chat' | 'page', number[]>;

/** A visitor who opens the page and asks. No question comes twice while the models remember their verdicts. */
function createVisitor({ url, publicId }: Owner): (seconds: number) => Promise<Waits> {
  const visitor = createClient(url);
  let asked = 0;
  return async (seconds) => {
    const waits: Waits = { chat: [], page: [] };
    for (const end = Date.now() + seconds * 1000; Date.now() < end; asked++) {
      // A prime step spreads each phase's questions over all of the sets.
      const message = QUESTIONS[(asked * 37) % QUESTIONS.length];
      await setTimeout(40);
      waits.page.push(await time(() => ok(visitor.get(`/view/${publicId}`))));
      await setTimeout(40);
      waits.chat.push(await time(() => ok(visitor.post('/api/chat', { publicId, visitorId: 'v', message }))));
    }
    return waits;
  };
}

/** Runs the job again and again until the signal, and then cancels it. Gives how often it was started. */
async function keepRunning(
  start: () => Promise<{ owner: Owner; jobId: string }>,
  until: AbortSignal,
): Promise<number> {
  for (let runs = 1; ; runs++) {
    const { owner, jobId } = await start();
    for (let state = 'queued'; state !== 'done'; await setTimeout(250)) {
      if (until.aborted) return ok(owner.post(`/api/jobs/${jobId}/cancel`)).then(() => runs);
      const job = await ok(owner.get(`/api/jobs/${jobId}`));
      if (job.state === 'failed') throw new Error(job.error);
      state = job.state;
    }
  }
}

async function magicSort(url: string, seed: number): Promise<Parameters<typeof keepRunning>[0]> {
  const owner = await signUp(url);
  await owner.addFaqs(madeUpFaqs(SORTED_FAQS, seed));
  return async () => ({ owner, ...(await ok(owner.post('/api/ai/duplicates', {}))) });
}

/** Each time into a new site, since a second import of the same articles has little to write. */
async function importing(url: string): Promise<Parameters<typeof keepRunning>[0]> {
  const zip = zipOf(helpCentre(ARTICLES));
  const owners = await Promise.all(Array.from({ length: 8 }, () => signUp(url)));
  let runs = 0;
  return async () => {
    const owner = owners[runs++ % owners.length] as Owner;
    return { owner, ...(await ok(owner.upload('/api/import/archive', 'help.zip', zip))) };
  };
}

function compare(title: string, settings: Record<string, string | undefined>): Promise<void> {
  return withServers(async (track) => {
    const { url, env } = track(await startAskwell(settings));
    // On PostgreSQL the other sites' owners reach a second replica, and both take jobs.
    const second = env.DATABASE_URL
      ? track({ name: 'second', ...(await serve({ ...env, ...settings })) })
      : undefined;
    const others = second?.url ?? url;
    const fourth = await signUp(url);
    await fourth.addFaqs(
      SETS.flatMap(({ faqs }) => faqs.map(({ question, answer }) => ({ question, answer }))),
    );
    if (settings.EMBEDDING_MODEL) await untilSemantic(fourth);
    const visit = createVisitor(fourth);
    await visit(SECONDS.warm);
    const idle = await visit(SECONDS.idle);

    const jobs = [await importing(others), await magicSort(others, 1), await magicSort(others, 2)];
    const ending = new AbortController();
    const running = Promise.all(jobs.map((start) => keepRunning(start, ending.signal)));
    const [busy, [imports, ...sorts]] = await Promise.all([
      visit(SECONDS.busy).finally(() => ending.abort()),
      running,
    ]);

    await second?.stop();

    console.log(`${title}: ${imports} imports and ${sorts.join(' + ')} Magic Sorts were started`);
    const ms = (waits: number[], share: number): number => Number(percentile(waits, share).toFixed(1));
    const describe = (waits: number[]): object => ({
      calls: waits.length,
      'median ms': ms(waits, 0.5),
      '95% ms': ms(waits, 0.95),
      'longest ms': Math.round(Math.max(...waits)),
    });
    console.table({
      'chat, idle': describe(idle.chat),
      'chat, busy': describe(busy.chat),
      'page, idle': describe(idle.page),
      'page, busy': describe(busy.page),
    });
    for (const call of ['chat', 'page'] as const) {
      const ratio = percentile(busy[call], 0.5) / percentile(idle[call], 0.5);
      printTarget(
        `Median ${call}`,
        `${ratio.toFixed(1)} times`,
        `at most ${TARGET_RATIO}`,
        ratio <= TARGET_RATIO,
      );
    }
  });
}

/** A site's chat and page while two others run Magic Sort and a third imports an archive, against when idle. */
export async function run(): Promise<void> {
  await compare('Models off', {});
  const models = await findAllModels('the run with the default models');
  if (models) await compare('Default models', models);
}
