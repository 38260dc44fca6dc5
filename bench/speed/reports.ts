import { deepStrictEqual } from 'node:assert';
import { type Chance, createChance } from '../../scripts/seed/chance.ts';
import type { Overview } from '../../src/contract/analytics.ts';
import { addDays, countDays } from '../../src/contract/days.ts';
import { parseConfig } from '../../src/server/config.ts';
import { createCounter, type VisitorEvent } from '../../src/server/features/analytics/counter.service.ts';
import { findSite, type Site } from '../../src/server/features/sites/sites.service.ts';
import type { Deps } from '../../src/server/platform/wiring/deps.ts';
import { openDeps } from '../../src/server/platform/wiring/open-deps.ts';
import { createClient, type Owner, ok, signUp } from '../../test/support/client.ts';
import { median, printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import {
  createRawEvents,
  indexRawEvents,
  insertRawEvents,
  reportFromRawEvents,
} from './support/raw-events.ts';
import { startAskwell, withServers } from './support/servers.ts';

const EVENTS = 1_000_000;
const BATCH = 2500;
const PERIOD = { from: '2026-01-01', to: '2026-01-30' };
const ROUNDS = 5;
const TARGET = { times: 5, stallMs: 100 };

/** A few FAQs, visitors and queries take most of the traffic, and a long tail the rest. */
function randomEvent(chance: Chance, faqIds: number[]): VisitorEvent {
  const skewed = (count: number): number => Math.floor(count * chance.next() ** 3);
  const visitor = `visitor-${skewed(400_000)}`;
  const faqId = faqIds[skewed(faqIds.length)] as number;
  return chance.pick<VisitorEvent>([
    [{ kind: 'visit', visitor }, 33],
    [{ kind: 'faq', faqId }, 43],
    [{ kind: 'category', name: `topic ${skewed(8)}` }, 8],
    [{ kind: 'link', faqId, href: `https://example.com/${faqId}` }, 6],
    [{ kind: 'search', visitor, query: `query ${skewed(10_000)}`, found: chance.happens(0.9) }, 6],
    [{ kind: 'vote', visitor, faqId, helpful: chance.happens(0.8) }, 2],
    [{ kind: 'chat', outcome: chance.happens(0.8) ? 'answered' : 'declined' }, 2],
  ]);
}

/** Gives the same events to Askwell's counter and to the raw table. */
async function fill(deps: Deps, owner: Owner): Promise<void> {
  const faqIds = await owner.addFaqs(madeUpFaqs(200, 1));
  const site = (await findSite(deps, owner.publicId)) as Site;
  const counter = createCounter(deps);
  const chance = createChance(1);
  await createRawEvents(deps.db);
  for (let done = 0; done < EVENTS; done += BATCH) {
    const day = addDays(PERIOD.from, Math.floor((countDays(PERIOD) * done) / EVENTS));
    const events = Array.from({ length: BATCH }, () => randomEvent(chance, faqIds));
    for (const event of events) counter.count(site, event, Date.parse(day));
    await counter.flush();
    await insertRawEvents(deps.db, owner.publicId, day, events);
  }
  await counter.stop();
  await indexRawEvents(deps.db);
}

async function timed<T>(work: () => Promise<T>): Promise<{ ms: number; result: T }> {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

/** The longest that the public page takes while `work` goes on. */
async function slowestPage({ url, publicId }: Owner, work: Promise<unknown>): Promise<number> {
  let slowest = 0;
  let working = true;
  const done = work.finally(() => {
    working = false;
  });
  while (working)
    slowest = Math.max(slowest, (await timed(() => ok(createClient(url).get(`/view/${publicId}`)))).ms);
  await done;
  return slowest;
}

/** The Analytics screen's figures over HTTP, against the same figures straight from a table of raw events. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell());
    const owner = await signUp(askwell.url);
    const deps = await openDeps(parseConfig(askwell.env));
    const overview = (): Promise<Overview> => ok(owner.get(`/api/analytics?${new URLSearchParams(PERIOD)}`));
    const rounds: { raw: number; own: number }[] = [];
    try {
      await fill(deps, owner);
      for (let round = 0; round < ROUNDS; round++) {
        const raw = await timed(() => reportFromRawEvents(deps.db, owner.publicId, PERIOD));
        const own = await timed(overview);
        deepStrictEqual(raw.result, { visitors: own.result.totals.visitors, views: own.result.totals.views });
        rounds.push({ raw: raw.ms, own: own.ms });
      }
    } finally {
      await deps.db.destroy();
    }

    const rawMs = median(rounds.map(({ raw }) => raw));
    const ownMs = median(rounds.map(({ own }) => own));
    console.table({ 'indexed raw events': { ms: Math.round(rawMs) }, Askwell: { ms: Math.round(ownMs) } });
    const times = rawMs / ownMs;
    printTarget(
      'Faster than raw events',
      `${times.toFixed(1)} times`,
      `at least ${TARGET.times}`,
      times >= TARGET.times,
    );

    await ok(owner.get(`/view/${owner.publicId}`));
    const reporting = rounds.reduce<Promise<unknown>>((last) => last.then(overview), Promise.resolve());
    const slowest = await slowestPage(owner, reporting);
    printTarget(
      'Slowest public page meanwhile',
      `${Math.round(slowest)} ms`,
      `at most ${TARGET.stallMs}`,
      slowest <= TARGET.stallMs,
    );
  });
}
