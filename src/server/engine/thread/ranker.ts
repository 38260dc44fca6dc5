import { MAX_SEARCH_RESULTS, type SearchResult } from '../../../contract/search.ts';
import { type Judgement, judge, type WithJudges } from '../answering/judge.ts';
import { embedKinds, type KindVectors, type Question, readQuestion } from '../answering/question.ts';
import { type Embedder, loadEmbedder } from '../models/embedder.ts';
import type { Reading } from '../models/models.ts';
import type { ModelPlace, Pause } from '../models/network.ts';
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
import { type JudgesFor, type JudgingModels, toJudges } from './judges.ts';
import type { Lane } from './lane.ts';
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

/** The id of the site whose owner a call works for. Undefined for a visitor, who goes first. */
export type ForOwner = string | undefined;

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
let judges: JudgesFor | undefined;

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

async function toQuery(text: string, typing: boolean, pause?: Pause): Promise<Query> {
  // The first letters of a word mean nothing yet.
  const meaningless = wordsOf(text).length === 0 || (typing && /^\s*[a-z]{1,3}$/i.test(text));
  const vector = meaningless ? undefined : await embedder?.embed(text, pause);
  return { text, typing, vector, sameMeaning: embedder?.sameMeaning ?? 1 };
}

function search(id: number, query: Query, cards: CardChoice, language: string): Ranked[] {
  return rank(findCandidates(indexOf(id), query, allows(cards, language)), query);
}

/** What the ranking thread does. An index is named by a number that the caller chooses. */
export const ranker = {
  /** Applies changes, given the vectors stored for their items. Names those of them that no text needs any more. */
  update(
    id: number,
    changes: Change[],
    stored: StoredVector[],
    withMeanings: boolean,
  ): Promise<IndexState & { unused: VectorKey[] }> {
    return turns.index(id, async (pause) => {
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
          await pause();
        }
        for (const hash of known.keys()) if (!needed.has(hash)) unused.push({ item, hash });
      }
      return { ...stateOf(index), unused };
    });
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
    judges = toJudges(judging);
  },

  async rerank(question: string, texts: string[], owner: ForOwner): Promise<number[] | undefined> {
    const { reranker } = judging;
    if (!reranker) return undefined;
    return turns.models(owner, async (pause) => {
      const scores: number[] = [];
      for (const text of texts) scores.push((await reranker(question, text, pause)).score);
      return scores;
    });
  },

  async read(question: string, text: string, owner: ForOwner): Promise<Reading | undefined> {
    const { reader } = judging;
    return reader && turns.models(owner, (pause) => reader(question, text, pause));
  },

  embed(texts: string[], owner: ForOwner): Promise<Float32Array[]> {
    return turns.models(owner, async (pause) => {
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push(await (embedder as Embedder).embed(text, pause));
      return vectors;
    });
  },

  /** The vectors of those texts that are phrasings in the index. */
  async heldVectors(id: number, texts: string[]): Promise<(Float32Array | undefined)[]> {
    const hashes = texts.map((text) => hashOf(text));
    const held = new Map<string, Float32Array | undefined>(hashes.map((hash) => [hash, undefined]));
    for (const { asks } of indexOf(id).entries) {
      for (const { hash, vector } of asks)
        if (vector && held.has(hash)) held.set(hash, toUnit(new Float32Array(vector.values)));
    }
    return hashes.map((hash) => held.get(hash));
  },

  /** Gives vectors to some of the texts that have none: as part of the index, unless that is an owner's work. */
  embedPending(id: number, owner: ForOwner): Promise<IndexState & { vectors: StoredVector[] }> {
    const lane: Lane = owner === undefined ? turns.index : (_, work) => turns.models(owner, work);
    return lane(id, async (pause) => {
      const index = indexOf(id);
      const pending = index.pending.asks.size > 0 ? index.pending.asks : index.pending.says;
      const vectors = new Map<string, StoredVector>();
      let chars = 0;
      for (const [meaning, item] of pending) {
        const { hash, text = '' } = meaning;
        const bytes = toBytes(await (embedder as Embedder).embed(text, pause));
        // The text may have been edited away meanwhile.
        if (!pending.has(meaning)) continue;
        index.setVector(meaning, bytes);
        vectors.set(item + hash, { item, hash, bytes });
        chars += text.length;
        if (chars >= BATCH_CHARS || vectors.size >= BATCH_TEXTS) break;
      }
      return { ...stateOf(index), vectors: [...vectors.values()] };
    });
  },

  find(id: number, text: string, language = ''): Promise<SearchResult[]> {
    return turns.search(async () =>
      search(id, await toQuery(text, true), 'none', language)
        .flatMap(({ related, entry: { source } }) =>
          related && source.kind === 'faq' ? { id: source.id, question: source.question } : [],
        )
        .slice(0, MAX_SEARCH_RESULTS),
    );
  },

  async retrieve(
    id: number,
    text: string,
    cards: CardChoice,
    language = '',
    owner?: ForOwner,
  ): Promise<Judgement> {
    async function lookUp(pause?: Pause): Promise<[Question, Ranked[]]> {
      const query = await toQuery(text, false, pause);
      return [readQuestion(text, query.vector, kinds), search(id, query, cards, language)];
    }
    const ready = judges;
    if (owner !== undefined) {
      return turns.models(owner, async (pause) =>
        judge(...(await lookUp(pause)), ready && ((work) => work(ready(pause)))),
      );
    }
    const inTurn: WithJudges | undefined = ready && ((work) => turns.chat(id, (pause) => work(ready(pause))));
    return judge(...(await turns.search(() => lookUp())), inTurn);
  },
};

export type Ranker = typeof ranker;
