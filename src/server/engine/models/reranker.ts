import { readJson, TOKENIZER_FILE } from './files.ts';
import { MAX_CHARS } from './layer.ts';
import { buildNetwork, type ModelPlace, type Pause } from './network.ts';
import { openHead, toPair } from './pairs.ts';
import { createUnigram, type UnigramModel } from './unigram.ts';

/** How well a text answers a question, from about -10 to 10. */
export type Reranker = (question: string, text: string, pause?: Pause) => Promise<number>;

export async function loadReranker(place: ModelPlace): Promise<Reranker> {
  const { model } = readJson(place.folder, TOKENIZER_FILE) as { model?: UnigramModel & { type: string } };
  if (model?.type !== 'Unigram') throw new Error('it is no XLM-RoBERTa cross-encoder');
  const tokenize = createUnigram(model);
  const { network, weights } = await buildNetwork(place);
  const [dense, project] = [openHead(weights, 'classifier.dense'), openHead(weights, 'classifier.out_proj')];

  return async (question, text, pause) => {
    const { tokens } = toPair(tokenize(question.slice(0, MAX_CHARS)), tokenize(text.slice(0, MAX_CHARS)));
    const { data } = await network(tokens, pause);
    return project(dense(data as Float32Array).map(Math.tanh))[0] as number;
  };
}
