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

/** The models as the verdict uses them, for one caller, who says what goes between their steps. */
export type JudgesFor = (pause?: Pause) => Judges;

/** Remembers by the texts themselves, so nothing that it holds can be out of date. */
function remembering<Texts extends string[], Result extends object>(
  max: number,
  work: (pause: Pause | undefined, ...texts: Texts) => Promise<Result>,
): typeof work {
  const results = new LRUCache<string, Result>({ max });
  return async (pause, ...texts) => {
    const key = hashOf(JSON.stringify(texts));
    const result = results.get(key) ?? (await work(pause, ...texts));
    results.set(key, result);
    return result;
  };
}

function toEnglishJudges(reader: Reader, embedder: Embedder): (pause?: Pause) => Judges['english'] {
  const embed = remembering(6000, (pause, text: string) => embedder.embed(text, pause));
  const read = remembering(2000, (pause, question: string, text: string) => reader(question, text, pause));
  return (pause) => ({
    read: (question, text) => read(pause, question, text),
    closeness: async (question, text) =>
      dot(await embed(pause, question), await embed(pause, text)) / embedder.sameMeaning,
  });
}

/** A question that was asked before costs the models nothing. */
export function toJudges({ reranker, reader, englishEmbedder }: JudgingModels): JudgesFor | undefined {
  if (!reranker) return undefined;
  const rerank = remembering(2000, (pause, question: string, text: string) =>
    reranker(question, text, pause),
  );
  const english = reader && englishEmbedder && toEnglishJudges(reader, englishEmbedder);
  return (pause) => ({
    rerank: (question, text) => rerank(pause, question, text),
    english: english?.(pause),
  });
}
