import type { Rankings, Totals } from '../../../contract/analytics.ts';
import type { Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { sumByFaq, sumByLink } from './clicks.service.ts';
import { readLinkKey } from './events.ts';
import { sumByKey } from './sums.ts';

type Ranking<Name extends keyof Rankings> = Promise<Rankings[Name]>;

export async function sumTotals(deps: Deps, scope: SiteScope, period: Period): Promise<Totals> {
  const events = await sumByKey(deps, scope, 'total', period);
  const byLastVisit = await sumByKey(deps, scope, 'visitors', period);
  const [answered = 0, unsure = 0, declined = 0] = ['answered', 'unsure', 'declined'].map((key) =>
    events.get(key),
  );
  return {
    visitors: [...byLastVisit].reduce((sum, [day, count]) => (day < period.from ? sum + count : sum), 0),
    views: events.get('visit') ?? 0,
    faqClicks: events.get('faq') ?? 0,
    searches: events.get('search') ?? 0,
    helpful: events.get('helpful') ?? 0,
    unhelpful: events.get('unhelpful') ?? 0,
    chats: { asked: answered + unsure + declined, answered, unsure, declined },
    chatVotes: {
      helpful: events.get('chat-helpful') ?? 0,
      unhelpful: events.get('chat-unhelpful') ?? 0,
      rejected: events.get('chat-rejected') ?? 0,
    },
  };
}

export async function countMissedSearches(deps: Deps, scope: SiteScope, period: Period): Promise<number> {
  return [...(await sumByKey(deps, scope, 'missed', period)).values()].reduce((sum, count) => sum + count, 0);
}

/** The highest sums, ties in the order of their keys. A site can have too many searches to sort them all. */
function highest<Key extends string | number>(sums: Map<Key, number>, limit = Infinity): [Key, number][] {
  const least = Float64Array.from(sums.values()).sort()[sums.size - limit] ?? 0;
  const above: [Key, number][] = [];
  const tied: [Key, number][] = [];
  for (const entry of sums) {
    if (entry[1] > least) above.push(entry);
    else if (entry[1] === least && tied.length < limit) tied.push(entry);
  }
  return [...above, ...tied].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)).slice(0, limit);
}

/** The first rows whose FAQ still exists. The counts of an FAQ in the bin return with it. */
async function withQuestions<Row extends { id: number }>(
  deps: Deps,
  scope: SiteScope,
  rows: Row[],
  limit: number,
): Promise<(Row & { question: string })[]> {
  const named: (Row & { question: string })[] = [];
  for await (const batch of inBatches(rows, 100)) {
    const faqs = await findFaqs(deps, scope, [...new Set(batch.map((row) => row.id))]);
    for (const row of batch) {
      const question = faqs.find((faq) => faq.id === row.id)?.question;
      if (question && named.length < limit) named.push({ ...row, question });
    }
    if (named.length >= limit) break;
  }
  return named;
}

export async function rankFaqs(
  deps: Deps,
  scope: SiteScope,
  period: Period,
  limit = Infinity,
): Ranking<'faqs'> {
  const rows = highest(await sumByFaq(deps, scope, 'faq', period)).map(([id, clicks]) => ({ id, clicks }));
  return withQuestions(deps, scope, rows, limit);
}

export async function rankSuggestions(
  deps: Deps,
  scope: SiteScope,
  period: Period,
  limit: number,
): Ranking<'suggestions'> {
  const sums = await sumByFaq(deps, scope, 'suggestion', period);
  return withQuestions(
    deps,
    scope,
    highest(sums).map(([id, clicks]) => ({ id, clicks })),
    limit,
  );
}

/** The FAQs with the most votes against them come first: those are the ones to rewrite. */
export async function rankVotes(
  deps: Deps,
  scope: SiteScope,
  period: Period,
  limit = Infinity,
): Ranking<'votes'> {
  const up = await sumByFaq(deps, scope, 'helpful', period);
  const down = await sumByFaq(deps, scope, 'unhelpful', period);
  const rows = [...new Set([...up.keys(), ...down.keys()])]
    .map((id) => ({ id, helpful: up.get(id) ?? 0, unhelpful: down.get(id) ?? 0 }))
    .sort((a, b) => b.unhelpful - a.unhelpful || b.helpful - a.helpful || a.id - b.id);
  return withQuestions(deps, scope, rows, limit);
}

export async function rankCategories(
  deps: Deps,
  scope: SiteScope,
  period: Period,
  limit = Infinity,
): Ranking<'categories'> {
  const sums = await sumByKey(deps, scope, 'category', period);
  return highest(sums, limit).map(([name, clicks]) => ({ name, clicks }));
}

export async function rankLinks(
  deps: Deps,
  scope: SiteScope,
  period: Period,
  limit = Infinity,
): Ranking<'links'> {
  const rows = highest(await sumByLink(deps, scope, period)).map(([key, clicks]) => {
    const { faqId, href } = readLinkKey(key);
    return { id: faqId, href, clicks };
  });
  return withQuestions(deps, scope, rows, limit);
}

export async function rankSearches(
  deps: Deps,
  scope: SiteScope,
  period: Period,
  limit: number,
): Ranking<'searches'> {
  const missed = await sumByKey(deps, scope, 'missed', period);
  return highest(await sumByKey(deps, scope, 'search', period), limit).map(([query, searches]) => ({
    query,
    searches,
    withoutResult: missed.get(query) ?? 0,
  }));
}
