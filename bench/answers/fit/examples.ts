import { createHash } from 'node:crypto';
import {
  type Examined,
  examine,
  examineClosely,
  type Judges,
  type ModelSet,
} from '../../../src/server/engine/answering/examine.ts';
import { toExcerpt } from '../../../src/server/engine/answering/excerpt.ts';
import { type KindVectors, readQuestion } from '../../../src/server/engine/answering/question.ts';
import type { Embedder } from '../../../src/server/engine/models/embedder.ts';
import { findCandidates } from '../../../src/server/engine/ranking/candidates.ts';
import { toBytes } from '../../../src/server/engine/ranking/packed-vector.ts';
import { rank } from '../../../src/server/engine/ranking/rank.ts';
import { createSiteIndex, type SiteIndex } from '../../../src/server/engine/ranking/site-index.ts';
import type { Lesson } from './lessons.ts';

export const FOLDS = 4;

export interface Example extends Pick<Examined, 'signals' | 'impression'> {
  right: boolean;
  weight: number;
}

/** A question with its candidates, as each set of models sees them. */
export interface Asked {
  text: string;
  group: string;
  fold: number;
  answerable: boolean;
  examples: Partial<Record<ModelSet, Example[]>>;
}

async function toIndex(lesson: Lesson, { embed }: Embedder): Promise<SiteIndex> {
  const index = createSiteIndex();
  for (const [at, entry] of lesson.entries().entries()) index.add(String(at), entry, new Map());
  for (const meaning of [...index.pending.asks.keys(), ...index.pending.says.keys()])
    index.setVector(meaning, toBytes(await embed(meaning.text ?? '')));
  return index;
}

/** Puts a lesson's questions through the same steps as the chatbot does. */
export async function ask(
  lesson: Lesson,
  embedder: Embedder,
  kinds: KindVectors,
  judges: Judges,
): Promise<Asked[]> {
  const index = await toIndex(lesson, embedder);
  const all: Asked[] = [];
  for (const { text, answerable, isRight, allows = () => true } of lesson.exercises) {
    const vector = await embedder.embed(text);
    const question = readQuestion(text, vector, kinds);
    const [byWords = [], byMeaning = []] = [undefined, vector].map((vector) => {
      const query = { text, typing: false, vector, sameMeaning: embedder.sameMeaning };
      return examine(question, rank(findCandidates(index, query, allows), query));
    });
    const closely = async (judges: Judges): Promise<Examined[]> =>
      (await examineClosely(question, byMeaning, judges)).close;
    const toExamples = (examined: Examined[]): Example[] =>
      examined.map(({ candidate, part, signals, impression }) => {
        const right = isRight(candidate.entry, toExcerpt(question, part));
        return { signals, impression, right, weight: right ? (lesson.boldness ?? 1) : 1 };
      });

    const withAll = await closely(judges);
    all.push({
      text,
      answerable,
      group: lesson.group,
      fold:
        createHash('sha256')
          .update(lesson.name ?? text)
          .digest()
          .readUInt8(1) % FOLDS,
      examples: {
        words: toExamples(byWords),
        embedder: toExamples(byMeaning),
        reranker: toExamples(await closely({ rerank: judges.rerank })),
        ...(withAll[0]?.models === 'english' && { english: toExamples(withAll) }),
      },
    });
  }
  return all;
}
