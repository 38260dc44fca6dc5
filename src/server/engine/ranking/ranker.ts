import { MAX_SEARCH_RESULTS, type SearchResult } from '../../../contract/search.ts';
import { findCandidates } from './candidates.ts';
import {
  type CardContent,
  type Entry,
  type FaqContent,
  faqEntry,
  type NewEntry,
  passageEntry,
  type Source,
} from './entry.ts';
import { judge, rank, type Verdict } from './judge.ts';
import { createPageIndex, type PageIndex, type StoredVector, type VectorKey } from './page-index.ts';
import { createTurns } from './turns.ts';

/** Which cards a question may find beside the FAQs: those that visitors may see, all, or none. */
export type CardChoice = 'chat' | 'all' | 'none';

/** An FAQ or card as it is now. With neither, it is gone. */
export interface Change {
  item: string;
  faq?: FaqContent;
  card?: CardContent;
}

export interface IndexState {
  bytes: number;
  pending: number;
}

export interface Ranking {
  verdict: Verdict;
  matches: { source: Source; related: boolean }[];
  excerpt?: string;
}

const MAX_MATCHES = 8;

const indexes = new Map<number, PageIndex>();
const turns = createTurns();

function stateOf({ bytes, pending }: PageIndex): IndexState {
  return { bytes: bytes(), pending: pending.asks.size + pending.says.size };
}

function* entriesOf({ faq, card }: Change): Generator<NewEntry> {
  if (faq) yield faqEntry(faq);
  for (const passage of card?.passages ?? []) yield passageEntry(card as CardContent, passage);
}

function allows(cards: CardChoice): (entry: Entry) => boolean {
  return ({ source }) => source.kind === 'faq' || cards === 'all' || (cards === 'chat' && source.useInChat);
}

/** What the ranking thread does. An index is named by a number that the caller chooses. */
export const ranker = {
  /** Applies changes, given the vectors stored for their items. Names those of them that no text needs any more. */
  async update(
    id: number,
    changes: Change[],
    stored: StoredVector[],
  ): Promise<IndexState & { unused: VectorKey[] }> {
    const index = indexes.get(id) ?? createPageIndex();
    indexes.set(id, index);
    const unused: VectorKey[] = [];
    for (const change of changes) {
      const { item } = change;
      const known = new Map(stored.filter((row) => row.item === item).map((row) => [row.hash, row.bytes]));
      const needed = new Set<string>();
      index.remove(item);
      for (const added of entriesOf(change)) {
        index.add(item, added, known);
        for (const { hash } of [...added.entry.asks, ...added.entry.says]) needed.add(hash);
        await turns.giveWay();
      }
      for (const hash of known.keys()) if (!needed.has(hash)) unused.push({ item, hash });
    }
    return { ...stateOf(index), unused };
  },

  async drop(id: number): Promise<void> {
    indexes.delete(id);
  },

  find(id: number, text: string): Promise<SearchResult[]> {
    return turns.first(async () => {
      const query = { text, typing: true, vector: undefined };
      return rank(findCandidates(indexes.get(id) ?? createPageIndex(), query, allows('none')))
        .flatMap(({ related, entry: { source } }) =>
          related && source.kind === 'faq' ? { id: source.id, question: source.question } : [],
        )
        .slice(0, MAX_SEARCH_RESULTS);
    });
  },

  retrieve(id: number, text: string, cards: CardChoice): Promise<Ranking> {
    return turns.first(async () => {
      const query = { text, typing: false, vector: undefined };
      const ranked = rank(findCandidates(indexes.get(id) ?? createPageIndex(), query, allows(cards)));
      const matches = ranked
        .slice(0, MAX_MATCHES)
        .map(({ entry, related }) => ({ source: entry.source, related }));
      const verdict = judge(ranked);
      const best = matches[0]?.source;
      return {
        verdict,
        matches,
        excerpt: verdict !== 'none' && best?.kind === 'card' ? best.passage.html : undefined,
      };
    });
  },
};

export type Ranker = typeof ranker;
