import { MAX_SEARCH_RESULTS, type SearchResult } from '../../../contract/search.ts';
import type { Judges } from '../answering/examine.ts';
import { type Judgement, judge } from '../answering/judge.ts';
import { embedKinds, type KindVectors, readQuestion } from '../answering/question.ts';
import { type Embedder, loadEmbedder } from '../models/embedder.ts';
import type { Reading } from '../models/models.ts';
import type { ModelPlace } from '../models/network.ts';
import { loadReader } from '../models/reader.ts';
import { loadReranker } from '../models/reranker.ts';
import { toUnit } from '../models/vectors.ts';
import { findCandidates, type Query } from '../ranking/candidates.ts';
import {
  type CardContent,
  type Entry,
  type FaqContent,
  faqEntry,
  hashOf,
  type NewEntry,
  passageEntry,
  translatedEntry,
} from '../ranking/entry.ts';
import { toBytes } from '../ranking/packed-vector.ts';
import { type Ranked, rank } from '../ranking/rank.ts';
import { createSiteIndex, type SiteIndex, type StoredVector, type VectorKey } from '../ranking/site-index.ts';
import { wordsOf } from '../text/words.ts';
import { createFairQueue } from './fair-queue.ts';
import { type JudgingModels, toJudges } from './judges.ts';
import { createTurns } from './turns.ts';

/**
 * Which cards a question may find beside the FAQs: those that visitors may see, all, or none. With `only`,
 * all cards and no FAQs.
 */
export type CardChoice = 'chat' | 'all' | 'none' | 'only';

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

/** About a second's work, after which vectors are stored and other sites have their turn. */
const BATCH_CHARS = 6000;
const BATCH_TEXTS = 100;

const LOADERS = { reranker: loadReranker, reader: loadReader, englishEmbedder: loadEmbedder };

const indexes = new Map<number, SiteIndex>();
const turns = createTurns();
let embedder: Embedder | undefined;
let kinds: KindVectors | undefined;
const judging: JudgingModels = {};
let judges: Judges | undefined;
const queue = createFairQueue();

/** An owner's work steps aside for search, and for the question that is being judged. */
async function afterVisitors(): Promise<void> {
  await turns.giveWay();
  await queue.current();
}

function stateOf({ bytes, pending }: SiteIndex): IndexState {
  return { bytes: bytes(), pending: pending.asks.size + pending.says.size };
}

function* entriesOf({ faq, card }: Change): Generator<NewEntry> {
  if (faq) yield faqEntry(faq);
  for (const translation of faq?.translations ?? []) yield translatedEntry(faq as FaqContent, translation);
  for (const passage of card?.passages ?? []) yield passageEntry(card as CardContent, passage);
}

/** Each FAQ takes part once: in its translation into the language, or else as the original. */
function allows(cards: CardChoice, language: string): (entry: Entry) => boolean {
  return ({ source }) => {
    if (source.kind === 'card') return cards !== 'none' && (cards !== 'chat' || source.useInChat);
    const isShown = source.language
      ? source.language === language
      : !source.translatedInto?.includes(language);
    return isShown && cards !== 'only';
  };
}

function indexOf(id: number): SiteIndex {
  const index = indexes.get(id) ?? createSiteIndex();
  indexes.set(id, index);
  return index;
}

async function toQuery(text: string, typing: boolean): Promise<Query> {
  // The first letters of a word mean nothing yet.
  const meaningless = wordsOf(text).length === 0 || (typing && /^\s*[a-z]{1,3}$/i.test(text));
  const vector = meaningless ? undefined : await embedder?.embed(text);
  return { text, typing, vector, sameMeaning: embedder?.sameMeaning ?? 1 };
}

function search(id: number, query: Query, cards: CardChoice, language: string): Ranked[] {
  return rank(findCandidates(indexOf(id), query, allows(cards, language)), query);
}

/** What the ranking thread does. An index is named by a number that the caller chooses. */
export const ranker = {
  /** Applies changes, given the vectors stored for their items. Names those of them that no text needs any more. */
  async update(
    id: number,
    changes: Change[],
    stored: StoredVector[],
    withMeanings: boolean,
  ): Promise<IndexState & { unused: VectorKey[] }> {
    const index = indexOf(id);
    const unused: VectorKey[] = [];
    for (const change of changes) {
      const { item } = change;
      const known = new Map(stored.filter((row) => row.item === item).map((row) => [row.hash, row.bytes]));
      const needed = new Set<string>();
      index.remove(item);
      for (const added of entriesOf(change)) {
        if (!withMeanings) Object.assign(added.entry, { asks: [], says: [] });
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

  async loadEmbedder(place: ModelPlace): Promise<Pick<Embedder, 'runtime' | 'fingerprint'>> {
    const loaded = await loadEmbedder(place);
    kinds = await embedKinds(loaded.embed);
    embedder = loaded;
    return { runtime: embedder.runtime, fingerprint: embedder.fingerprint };
  },

  async loadJudge(task: keyof JudgingModels, place: ModelPlace): Promise<void> {
    Object.assign(judging, { [task]: await LOADERS[task](place) });
    judges = toJudges(judging, turns.giveWay);
  },

  async rerank(question: string, texts: string[]): Promise<number[] | undefined> {
    const { reranker } = judging;
    if (!reranker) return undefined;
    const scores: number[] = [];
    for (const text of texts) scores.push((await reranker(question, text, afterVisitors)).score);
    return scores;
  },

  async read(question: string, text: string): Promise<Reading | undefined> {
    return judging.reader?.(question, text, afterVisitors);
  },

  async embed(texts: string[]): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const text of texts) vectors.push(await (embedder as Embedder).embed(text, turns.giveWay));
    return vectors;
  },

  /** The vectors of those texts that are phrasings in the index. */
  async heldVectors(id: number, texts: string[]): Promise<(Float32Array | undefined)[]> {
    const held = new Map(
      [...indexOf(id).entries].flatMap(({ asks }) => asks.map(({ hash, vector }) => [hash, vector] as const)),
    );
    return texts.map((text) => {
      const vector = held.get(hashOf(text));
      return vector && toUnit(new Float32Array(vector.values));
    });
  },

  /** Gives vectors to some of the texts that have none. */
  async embedPending(id: number): Promise<IndexState & { vectors: StoredVector[] }> {
    const index = indexOf(id);
    const pending = index.pending.asks.size > 0 ? index.pending.asks : index.pending.says;
    const vectors = new Map<string, StoredVector>();
    let chars = 0;
    for (const [meaning, item] of pending) {
      const { hash, text = '' } = meaning;
      const bytes = toBytes(await (embedder as Embedder).embed(text, turns.giveWay));
      // The text may have been edited away meanwhile.
      if (!pending.has(meaning)) continue;
      index.setVector(meaning, bytes);
      vectors.set(item + hash, { item, hash, bytes });
      chars += text.length;
      if (chars >= BATCH_CHARS || vectors.size >= BATCH_TEXTS) break;
    }
    return { ...stateOf(index), vectors: [...vectors.values()] };
  },

  find(id: number, text: string, language = ''): Promise<SearchResult[]> {
    return turns.first(async () =>
      search(id, await toQuery(text, true), 'none', language)
        .flatMap(({ related, entry: { source } }) =>
          related && source.kind === 'faq' ? { id: source.id, question: source.question } : [],
        )
        .slice(0, MAX_SEARCH_RESULTS),
    );
  },

  async retrieve(id: number, text: string, cards: CardChoice, language = ''): Promise<Judgement> {
    const { question, ranked } = await turns.first(async () => {
      const query = await toQuery(text, false);
      return {
        question: readQuestion(text, query.vector, kinds),
        ranked: search(id, query, cards, language),
      };
    });
    const ready = judges;
    return judge(question, ranked, ready && ((work) => queue.run(id, () => work(ready))));
  },
};

export type Ranker = typeof ranker;
