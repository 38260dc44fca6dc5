import type { Gap, GapState } from '../../../contract/insights.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Search } from '../search/search.service.ts';
import { deleteDismissed, insertDismissed, selectDismissed } from './dismissed.queries.ts';
import { upsertParts } from './parts.queries.ts';
import { createRechecker } from './recheck.ts';
import { findStandingFaqs } from './standing-faqs.ts';
import { createTopicFinder, type Topic } from './topics.ts';
import { type Ask, countVisitors, type Wording } from './wordings.ts';

export interface Gaps {
  /** Each state's gaps, the most asked first. With `counts`, only those asks are counted. */
  list(
    scope: SiteScope,
    counts?: (ask: Ask) => boolean,
  ): Promise<Record<GapState, Gap[]> & { unchecked: number; languages: string[] }>;
  listTopics(scope: SiteScope): Promise<Topic[]>;
  /** Puts the topics to the chatbot, in the order given. Dismissed ones are left out. */
  judge(
    scope: SiteScope,
    topics: Topic[],
  ): Promise<{ topic: Topic; state: 'open' | 'closed' | 'unchecked' }[]>;
  setDismissed(scope: SiteScope, id: string, dismissed: boolean): Promise<void>;
  /** Makes a gap of their own of some of a gap's wordings. */
  split(scope: SiteScope, id: string, wordings: string[]): Promise<void>;
}

const MOST_EXAMPLES = 20;

function asksOf(wordings: Wording[]): Ask[] {
  return wordings.flatMap((wording) => wording.asks);
}

function languagesOf(wordings: Wording[]): string[] {
  return [...new Set(asksOf(wordings).map((ask) => ask.language))].sort();
}

function only(wordings: Wording[], keep: (ask: Ask) => boolean): Wording[] {
  return wordings
    .map((wording) => ({ ...wording, asks: wording.asks.filter(keep) }))
    .filter(({ asks }) => asks.length > 0);
}

function present(id: string, wordings: Wording[], faqs: Map<number, { id: number }>): Gap {
  const asks = asksOf(wordings);
  const reasons = { declined: 0, unsure: 0, votedDown: 0, noResult: 0 };
  for (const { reason } of asks) reasons[reason]++;
  // A whole question names the gap better than a word or two from the search box.
  const examples = wordings
    .map(({ text, asks }) => ({
      text,
      visitors: countVisitors(asks),
      chatted: asks.some((ask) => ask.reason !== 'noResult'),
    }))
    .sort((a, b) => Number(b.chatted) - Number(a.chatted) || b.visitors - a.visitors)
    .slice(0, MOST_EXAMPLES)
    .map(({ text }) => text);
  return {
    id,
    question: examples[0] ?? '',
    count: countVisitors(asks),
    examples,
    reasons,
    languages: languagesOf(wordings),
    lastAskedAt: Math.max(...asks.map((ask) => ask.at)),
    faqId: asks.flatMap(({ faqId }) => (faqId && faqs.get(faqId)?.id) || []).at(-1),
  };
}

/** Gaps are worked out on reading, so one closes and reopens by itself as the site's content changes. */
export function createGaps(deps: Deps, search: Search): Gaps {
  const listTopics = createTopicFinder(deps, search);
  const recheck = createRechecker(deps, search);

  async function getTopic(scope: SiteScope, id: string): Promise<Topic> {
    const topic = (await listTopics(scope)).find((topic) => topic.some(({ hash }) => hash === id));
    if (!topic) throw new AppError('not_found', 'There is no such gap. Its chats may have been deleted.');
    return topic;
  }

  return {
    async list(scope, counts = () => true) {
      const topics = await listTopics(scope);
      const hashes = await selectDismissed(deps.db, scope);
      const isDismissed = (topic: Topic): boolean => topic.some(({ hash }) => hashes.has(hash));
      const biggestFirst = topics
        .filter((topic) => !isDismissed(topic))
        .sort((a, b) => asksOf(b).length - asksOf(a).length);
      const { answered, unchecked } = await recheck(scope, biggestFirst.flat());
      const votedDown = asksOf(topics.flat()).flatMap(({ faqId }) => faqId ?? []);
      const faqs = await findStandingFaqs(deps, scope, votedDown);

      const gaps: Record<GapState, Gap[]> = { open: [], closed: [], dismissed: [] };
      for (const topic of topics) {
        const all = only(topic, counts);
        if (all.length === 0) continue;
        const unanswered = only(all, (ask) => !answered.has(ask));
        const state = isDismissed(topic) ? 'dismissed' : unanswered.length > 0 ? 'open' : 'closed';
        gaps[state].push(present(topic[0].hash, state === 'open' ? unanswered : all, faqs));
      }
      for (const list of Object.values(gaps))
        list.sort((a, b) => b.count - a.count || b.lastAskedAt - a.lastAskedAt);
      return { ...gaps, unchecked: unchecked.size, languages: languagesOf(topics.flat()) };
    },

    listTopics,

    async judge(scope, topics) {
      const dismissed = await selectDismissed(deps.db, scope);
      const shown = topics.filter((topic) => !topic.some(({ hash }) => dismissed.has(hash)));
      const { answered, unchecked } = await recheck(scope, shown.flat());
      return shown.map((topic) => {
        if (topic.some(({ hash }) => unchecked.has(hash))) return { topic, state: 'unchecked' };
        return { topic, state: asksOf(topic).every((ask) => answered.has(ask)) ? 'closed' : 'open' };
      });
    },

    async setDismissed(scope, id, dismissed) {
      const topic = await getTopic(scope, id);
      const hashes = topic.map((wording) => wording.hash);
      // Or it would run together with a like one, and be restored with it.
      await upsertParts(deps.db, scope, [topic]);
      await (dismissed ? insertDismissed : deleteDismissed)(deps.db, scope, hashes);
    },

    async split(scope, id, wordings) {
      const topic = await getTopic(scope, id);
      const leaving = topic.filter(({ text }) => wordings.includes(text));
      const staying = topic.filter((wording) => !leaving.includes(wording));
      if (leaving.length === 0 || staying.length === 0)
        throw new AppError('bad_input', "Please choose some of the gap's wordings, but not all.");
      await upsertParts(deps.db, scope, [leaving, staying]);
    },
  };
}
