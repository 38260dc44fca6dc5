import { Tokenizer } from '@huggingface/tokenizers';
import { readJson, TOKENIZER_FILE } from './files.ts';
import { MAX_CHARS } from './layer.ts';
import type { Reading } from './models.ts';
import { buildNetwork, type ModelPlace, type Pause } from './network.ts';
import { openHead, toPair } from './pairs.ts';

export type Reader = (question: string, text: string, pause?: Pause) => Promise<Reading>;

const MAX_SPAN_TOKENS = 40;

export async function loadReader(place: ModelPlace): Promise<Reader> {
  const tokenizer = new Tokenizer(readJson(place.folder, TOKENIZER_FILE), {});
  const { network, weights } = await buildNetwork(place);
  const toScores = openHead(weights, 'qa_outputs');
  const encode = (text: string): { ids: number[]; tokens: string[] } =>
    tokenizer.encode(text.slice(0, MAX_CHARS), { add_special_tokens: false });

  return async (question, text, pause) => {
    const encoded = encode(text);
    const { tokens, first } = toPair(encode(question).ids, encoded.ids);
    const { data, dims } = await network(tokens, pause);
    const width = dims.at(-1) as number;
    const scores = tokens.map((_, at) => toScores((data as Float32Array).subarray(at * width)));
    const scoreOf = (from: number, to: number): number => (scores[from]?.[0] ?? 0) + (scores[to]?.[1] ?? 0);

    let [from, to] = [first, first];
    for (let start = first; start < tokens.length - 1; start++) {
      for (let end = start; end < Math.min(tokens.length - 1, start + MAX_SPAN_TOKENS); end++) {
        if (scoreOf(start, end) > scoreOf(from, to)) [from, to] = [start, end];
      }
    }
    // A token is spelt with one character for each of its bytes.
    const offsetOf = (token: number): number =>
      Buffer.from(text).toString('utf8', 0, encoded.tokens.slice(0, token - first).join('').length).length;
    return { margin: scoreOf(from, to) - scoreOf(0, 0), start: offsetOf(from), end: offsetOf(to + 1) };
  };
}
