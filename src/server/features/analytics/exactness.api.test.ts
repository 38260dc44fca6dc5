import { expect, onTestFinished, test } from 'vitest';
import { createChance } from '../../../../scripts/seed/chance.ts';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { reports } from '../../../../test/support/traffic.ts';
import type { Overview } from '../../../contract/analytics.ts';
import { addDays, type Period, periodBefore } from '../../../contract/days.ts';
import { DAY } from '../../platform/time/durations.ts';
import { findSite, type Site } from '../sites/sites.service.ts';
import { createCounter, type VisitorEvent } from './counter.service.ts';

const START = '2026-01-01';
const DAYS = 130;
const WRITERS = 3;

type Logged = VisitorEvent & { day: string; at: number; writer: number };

/** Events in no order of time, so that later days are often stored first. */
function randomTraffic(faqIds: number[], seed: number): Logged[] {
  const chance = createChance(seed);
  const below = (limit: number) => Math.floor(chance.next() * limit);
  return Array.from({ length: 12_000 }, () => {
    const at = Date.parse(START) + below(DAYS * DAY);
    const number = below(1 + below(900));
    const visitor = `visitor-${number}`;
    const faqId = faqIds[below(faqIds.length)] as number;
    const event = chance.pick<VisitorEvent>([
      [{ kind: 'visit', visitor }, 5],
      [{ kind: 'faq', faqId }, 3],
      [{ kind: 'category', name: `keyword ${below(5)}` }, 1],
      [{ kind: 'link', faqId, href: `https://example.com/${below(3)}` }, 1],
      [{ kind: 'search', visitor, query: `query ${below(30)}`, found: chance.happens(0.7) }, 1],
      [{ kind: 'vote', visitor, faqId, helpful: chance.happens(0.6) }, 2],
      [{ kind: 'chat', outcome: chance.happens(0.7) ? 'answered' : 'declined' }, 1],
    ]);
    // Which of a visitor's votes is the last is only defined within one process.
    const writer = event.kind === 'vote' ? number % WRITERS : below(WRITERS);
    return { ...event, at, day: new Date(at).toISOString().slice(0, 10), writer };
  });
}

function countBy<T>(items: T[], keyOf: (item: T) => string | number) {
  const counts: Record<string, number> = {};
  for (const item of items) counts[keyOf(item)] = (counts[keyOf(item)] ?? 0) + 1;
  return counts;
}

/** The plainest possible count. */
function reference(traffic: Logged[], { from, to }: Period) {
  const inPeriod = ({ day }: Logged) => from <= day && day <= to;
  const events = traffic.filter(inPeriod);
  const standing = new Map<string, Logged & { kind: 'vote' }>();
  for (const vote of traffic.filter((event) => event.kind === 'vote')) {
    const ballot = `${vote.visitor} ${vote.faqId}`;
    if (standing.get(ballot)?.helpful !== vote.helpful) standing.set(ballot, vote);
  }
  const votes = [...standing.values()].filter(inPeriod);
  const visits = events.filter((event) => event.kind === 'visit');
  const opened = events.filter((event) => event.kind === 'faq');
  const searches = events.filter((event) => event.kind === 'search');
  const chats = events.filter((event) => event.kind === 'chat');
  const activity = {
    visitors: new Set(visits.map((visit) => visit.visitor)).size,
    views: visits.length,
    faqClicks: opened.length,
    searches: searches.length,
  };
  return {
    activity,
    totals: {
      ...activity,
      helpful: votes.filter((vote) => vote.helpful).length,
      unhelpful: votes.filter((vote) => !vote.helpful).length,
      chatVotes: { helpful: 0, unhelpful: 0, rejected: 0 },
      chats: {
        asked: chats.length,
        answered: 0,
        unsure: 0,
        declined: 0,
        ...countBy(chats, (chat) => chat.outcome),
      },
    },
    rankings: {
      faqs: countBy(opened, (click) => click.faqId),
      categories: countBy(
        events.filter((event) => event.kind === 'category'),
        (click) => click.name,
      ),
      links: countBy(
        events.filter((event) => event.kind === 'link'),
        (click) => `${click.faqId} ${click.href}`,
      ),
      searches: countBy(searches, (search) => search.query),
      withoutResult: countBy(
        searches.filter((search) => !search.found),
        (search) => search.query,
      ),
      helpful: countBy(
        votes.filter((vote) => vote.helpful),
        (vote) => vote.faqId,
      ),
      unhelpful: countBy(
        votes.filter((vote) => !vote.helpful),
        (vote) => vote.faqId,
      ),
    },
  };
}

function byKey<T>(rows: T[], entry: (row: T) => [string | number, number]) {
  return Object.fromEntries(rows.map(entry).filter(([, count]) => count > 0));
}

test('every figure equals a plain count of random traffic from concurrent writers', async () => {
  const askwell = await startAskwell();
  const owner = await askwell.owner();
  const faqIds = await owner.addFaqs(
    Array.from({ length: 8 }, (_, n) => ({ question: `Question ${n}?`, answer: 'Yes.' })),
  );
  const site = (await findSite(askwell.deps, owner.publicId)) as Site;
  const traffic = randomTraffic(faqIds, 4711);

  await Promise.all(
    Array.from({ length: WRITERS }, async (_, writer) => {
      const counter = createCounter(askwell.deps);
      onTestFinished(counter.stop);
      for (const [index, event] of traffic.filter((event) => event.writer === writer).entries()) {
        counter.count(site, event, event.at);
        if (index % 400 === 0) await counter.flush();
      }
      await counter.flush();
    }),
  );

  for (const [first, last] of [
    [0, 0],
    [17, 17],
    [30, 36],
    [45, 104],
    [10, 125],
    [-20, 200],
  ] as const) {
    const period = { from: addDays(START, first), to: addDays(START, last) };
    const range = `from=${period.from}&to=${period.to}`;
    const expected = reference(traffic, period);
    const overview: Overview = await ok(owner.get(`/api/analytics?${range}`));

    expect(overview.totals).toEqual(expected.totals);
    expect(overview.before).toEqual(reference(traffic, periodBefore(period)).totals);
    expect({
      faqs: byKey(overview.faqs, (row) => [row.id, row.clicks]),
      categories: byKey(overview.categories, (row) => [row.name, row.clicks]),
      links: byKey(overview.links, (row) => [`${row.id} ${row.href}`, row.clicks]),
      searches: byKey(overview.searches, (row) => [row.query, row.searches]),
      withoutResult: byKey(overview.searches, (row) => [row.query, row.withoutResult]),
      helpful: byKey(overview.votes, (row) => [row.id, row.helpful]),
      unhelpful: byKey(overview.votes, (row) => [row.id, row.unhelpful]),
    }).toEqual(expected.rankings);

    const { points } = overview.timeline;
    expect(points[0]?.day).toBe(period.from);
    for (const [index, { day, ...activity }] of points.entries()) {
      const next = points[index + 1]?.day;
      const { activity: counts, totals } = reference(traffic, {
        from: day,
        to: next ? addDays(next, -1) : period.to,
      });
      expect(activity).toEqual({
        ...counts,
        chats: totals.chats.asked,
        chatsAnswered: totals.chats.answered,
        chatsRejected: 0,
      });
    }

    expect(await reports(owner, range)).toMatchObject({
      uniqueVisitors: expected.totals.visitors,
      totalVisits: expected.totals.views,
      faqClicks: overview.faqs,
      categoryClicks: expected.rankings.categories,
    });
  }
});

test('two servers on one database lose no log call', async () => {
  const first = await startAskwell();
  const second = await startAskwell(first.settings);
  const owner = await first.owner();
  await Promise.all(
    [first, second, first, second].map(async (server) => {
      for (let visit = 0; visit < 60; visit++)
        await ok(
          server
            .visitor()
            .post('/api/log-visit', { publicId: owner.publicId, visitorId: `visitor-${visit % 40}` }),
        );
    }),
  );
  await second.stop();
  expect(await reports(owner)).toMatchObject({ uniqueVisitors: 40, totalVisits: 240 });
});

test('a period of more rows than are read at once is summed whole', async () => {
  const askwell = await startAskwell();
  const owner = await askwell.owner();
  const site = (await findSite(askwell.deps, owner.publicId)) as Site;
  const counter = createCounter(askwell.deps);
  for (let day = 0; day < 7; day++) {
    for (let query = 0; query < 3000 + day; query++)
      counter.count(
        site,
        { kind: 'search', visitor: 'visitor-a', query: `query ${query % 3000}`, found: true },
        Date.parse(START) + day * DAY,
      );
  }
  await counter.stop();

  const { searches }: Overview = await ok(owner.get(`/api/analytics?from=${START}`));
  expect(searches).toHaveLength(100);
  expect(searches.slice(0, 7).map((row) => row.searches)).toEqual([13, 12, 11, 10, 9, 8, 7]);
});
