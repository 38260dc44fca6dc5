import { LRUCache } from 'lru-cache';
import type { Judges } from '../answering/examine.ts';
import type { Embedder } from '../models/embedder.ts';
import type { Pause } from '../models/network.ts';
import type { Reader } from '../models/reader.ts';
import type { Reranker } from '../models/reranker.ts';
import { dot } from '../models/vectors.ts';
import { hashOf } from '../ranking/entry.ts';

export interface JudgingModels {
  reranker?: Reranker;
  reader?: Reader;
  englishEmbedder?: Embedder;
}

/** Remembers by the texts themselves, so nothing that it holds can be out of date. */
function remembering<Texts extends string[], Result extends object>(
  max: number,
  work: (...texts: Texts) => Promise<Result>,
): (...texts: Texts) => Promise<Result> {
  const results = new LRUCache<string, Result>({ max });
  return async (...texts) => {
    const key = hashOf(JSON.stringify(texts));
    const result = results.get(key) ?? (await work(...texts));
    results.set(key, result);
    return result;
  };
}

/** The models as the verdict uses them. A question that was asked before costs them nothing. */
export function toJudges(
  { reranker, reader, englishEmbedder }: JudgingModels,
  pause?: Pause,
): Judges | undefined {
  if (!reranker) return undefined;
  const rerank = remembering(2000, (question: string, text: string) => reranker(question, text, pause));
  if (!reader || !englishEmbedder) return { rerank };
  const embed = remembering(6000, (text: string) => englishEmbedder.embed(text, pause));
  return {
    rerank,
    english: {
      read: remembering(2000, (question: string, text: string) => reader(question, text, pause)),
      closeness: async (question, text) =>
        dot(await embed(question), await embed(text)) / englishEmbedder.sameMeaning,
    },
  };
}
