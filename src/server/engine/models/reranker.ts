import { readJson, TOKENIZER_FILE } from './files.ts';
import { MAX_CHARS } from './layer.ts';
import { buildNetwork, type ModelPlace, type Pause } from './network.ts';
import { openHead, toPair } from './pairs.ts';
import { createUnigram, type UnigramModel } from './unigram.ts';
import { meanOf } from './vectors.ts';

export interface Reranking {
  /** How well the text answers the question, from about -10 to 10. */
  score: number;
  /**
   * The mean state of the question's tokens after two of the layers. The score was trained to say what is relevant;
   * these states also show whether each word of the question found its like in the text.
   */
  impression: Float32Array;
}

export type Reranker = (question: string, text: string, pause?: Pause) => Promise<Reranking>;

/** Counted from the last. */
const IMPRESSION_LAYERS = [-5, -1];

export async function loadReranker(place: ModelPlace): Promise<Reranker> {
  const { model } = readJson(place.folder, TOKENIZER_FILE) as { model?: UnigramModel & { type: string } };
  if (model?.type !== 'Unigram') throw new Error('it is no XLM-RoBERTa cross-encoder');
  const tokenize = createUnigram(model);
  const { network, weights } = await buildNetwork(place);
  const [dense, project] = [openHead(weights, 'classifier.dense'), openHead(weights, 'classifier.out_proj')];

  return async (question, text, pause) => {
    const { tokens, asked } = toPair(
      tokenize(question.slice(0, MAX_CHARS)),
      tokenize(text.slice(0, MAX_CHARS)),
    );
    const states: Float32Array[] = [];
    await network(tokens, pause, ({ data }) => states.push(data as Float32Array));
    const last = states.at(-1) as Float32Array;
    const width = last.length / tokens.length;
    const means = IMPRESSION_LAYERS.map((layer) =>
      meanOf(
        Array.from({ length: asked }, (_, at) =>
          (states.at(layer) ?? last).subarray((at + 1) * width, (at + 2) * width),
        ),
      ),
    );
    return {
      score: project(dense(last).map(Math.tanh))[0] as number,
      impression: Float32Array.from(means.flatMap((mean) => [...mean])),
    };
  };
}
