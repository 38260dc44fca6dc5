import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { readPooling } from './config.ts';
import { BARE_WEIGHTS_FILE, findWeights, readJson, TOKENIZER_CONFIG_FILE, TOKENIZER_FILE } from './files.ts';
import { MAX_CHARS, MAX_TOKENS } from './layer.ts';
import { buildNetwork, type ModelPlace, openOnnxNetwork, type Pause } from './network.ts';
import { meanOf, toUnit } from './vectors.ts';

/** Gives a text's unit vector, as the model itself has it. */
export type Encoder = (text: string, pause?: Pause) => Promise<Float32Array>;

export async function openEncoder(place: ModelPlace): Promise<Encoder> {
  const { folder } = place;
  const path = findWeights(folder);
  if (!existsSync(join(folder, TOKENIZER_FILE))) throw new Error(`it has no ${TOKENIZER_FILE}`);
  const firstTokenOnly = readPooling(folder) === 'cls';
  const tokenizer = new Tokenizer(readJson(folder, TOKENIZER_FILE), readJson(folder, TOKENIZER_CONFIG_FILE));
  const network = path.endsWith(BARE_WEIGHTS_FILE)
    ? (await buildNetwork(place)).network
    : await openOnnxNetwork(path);

  return async (text, pause) => {
    const tokens = tokenizer.encode(text.slice(0, MAX_CHARS)).ids;
    // The last token closes the text, so it stays.
    tokens.splice(MAX_TOKENS - 1, Math.max(0, tokens.length - MAX_TOKENS));
    const { data, dims } = await network(tokens, pause);
    const width = dims.at(-1) as number;
    const states = Array.from({ length: firstTokenOnly ? 1 : data.length / width }, (_, at) =>
      (data as Float32Array).subarray(at * width, (at + 1) * width),
    );
    return toUnit(meanOf(states));
  };
}
