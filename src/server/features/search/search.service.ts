import type { Faq } from '../../../contract/faqs.ts';
import type { SearchResult, SearchStatus } from '../../../contract/search.ts';
import type { CardLink } from '../../engine/ranking/entry.ts';
import type { Verdict } from '../../engine/ranking/judge.ts';
import type { CardChoice, Ranking } from '../../engine/ranking/ranker.ts';
import { type RankingThread, startRankingThread } from '../../engine/ranking/thread.ts';
import type { Passage } from '../../engine/reading/passages.ts';
import type { Deps } from '../../platform/deps.ts';
import type { PageScope } from '../../platform/scope.ts';
import { findFaqs, isVisible, type VisibleFaq } from '../faqs/faqs.service.ts';
import { createPageDirectory } from '../pages/directory.service.ts';
import { createIndexes, type Indexes } from './indexes.ts';

export type Match = (
  | { kind: 'faq'; faq: Faq & VisibleFaq }
  | { kind: 'card'; card: CardLink; passage: Passage }
) & {
  /** Close enough to be suggested. */
  related: boolean;
};

export interface Retrieval {
  /** Whether the first match answers the question. */
  verdict: Verdict;
  /** Best first, whatever the verdict. */
  matches: Match[];
  /** If the first match is a card and is related: its few sentences that answer, as sanitised HTML. */
  excerpt?: string;
}

export interface Search {
  /** The FAQs for what a visitor has typed so far. */
  find(scope: PageScope, query: string): Promise<SearchResult[]>;
  /** What the visible FAQs and the chosen cards have to say to a question. */
  retrieve(scope: PageScope, question: string, cards: CardChoice): Promise<Retrieval>;
  /** Unit vectors, or undefined while no embedding model is ready. */
  embed(texts: string[]): Promise<Float32Array[] | undefined>;
  status(scope: PageScope): Promise<SearchStatus>;
  stop(): Promise<void>;
}

async function toRetrieval(deps: Deps, scope: PageScope, ranking: Ranking): Promise<Retrieval> {
  const ids = ranking.matches.flatMap(({ source }) => (source.kind === 'faq' ? source.id : []));
  const faqs = (await findFaqs(deps, scope, ids)).filter(isVisible);
  const matches = ranking.matches.map(({ source, related }): Match | undefined => {
    if (source.kind === 'card') return { kind: 'card', card: source.card, passage: source.passage, related };
    const faq = faqs.find(({ id }) => id === source.id);
    return faq && { kind: 'faq', faq, related };
  });
  // The verdict was on an FAQ that another replica has withdrawn this very moment.
  if (!matches[0]) return { verdict: 'none', matches: [] };
  return { ...ranking, matches: matches.filter((match) => match !== undefined) };
}

export function createSearch(deps: Deps): Search {
  const pages = createPageDirectory(deps);
  let running: { thread: RankingThread; indexes: Indexes } | undefined;

  function start(): { thread: RankingThread; indexes: Indexes } {
    const thread = startRankingThread((err) => {
      deps.log.error({ err }, 'the ranking thread failed');
      running = undefined;
    });
    return { thread, indexes: createIndexes(deps, thread) };
  }

  return {
    async find(scope, query) {
      running ??= start();
      const { thread, indexes } = running;
      return indexes.use(await pages.get(scope.pageId), ({ id }) => thread.call('find', id, query));
    },
    async retrieve(scope, question, cards) {
      running ??= start();
      const { thread, indexes } = running;
      const page = await pages.get(scope.pageId);
      return toRetrieval(
        deps,
        scope,
        await indexes.use(page, ({ id }) => thread.call('retrieve', id, question, cards)),
      );
    },
    embed: async () => undefined,
    status: async () => ({ search: 'keyword', pending: 0, downloaded: null, searchError: null }),
    stop: async () => running?.thread.stop(),
  };
}
