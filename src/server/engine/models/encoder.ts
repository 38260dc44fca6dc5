import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import {
  BARE_WEIGHTS_FILE,
  CONFIG_FILE,
  NO_WEIGHTS,
  POOLING_FILE,
  TOKENIZER_CONFIG_FILE,
  TOKENIZER_FILE,
  weightFiles,
} from './files.ts';
import { MAX_TOKENS, type ModelConfig } from './layer.ts';
import { buildNetwork, openOnnxNetwork, type Pause } from './network.ts';
import type { Runtime } from './runtime.ts';
import { meanOf, toUnit } from './vectors.ts';

/** Gives a text's unit vector, as the model itself has it. */
export type Encoder = (text: string, pause?: Pause) => Promise<Float32Array>;

/** More than `MAX_TOKENS` hold. Tokenising the rest would be wasted. */
const MAX_CHARS = 1500;

function readJson(folder: string, file: string): object {
  const path = join(folder, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

export function findWeights(folder: string): string {
  const { model_type } = readJson(folder, CONFIG_FILE) as ModelConfig;
  const path = weightFiles(model_type)
    .map((file) => join(folder, file))
    .find(existsSync);
  if (!path) throw new Error(NO_WEIGHTS);
  return path;
}

export async function openEncoder(runtime: Runtime, folder: string): Promise<Encoder> {
  const path = findWeights(folder);
  if (!existsSync(join(folder, TOKENIZER_FILE))) throw new Error(`it has no ${TOKENIZER_FILE}`);
  const tokenizer = new Tokenizer(readJson(folder, TOKENIZER_FILE), readJson(folder, TOKENIZER_CONFIG_FILE));
  const network = path.endsWith(BARE_WEIGHTS_FILE)
    ? await buildNetwork(runtime, path, readJson(folder, CONFIG_FILE) as ModelConfig)
    : await openOnnxNetwork(runtime, path);
  const { pooling_mode_cls_token: firstTokenOnly } = readJson(folder, POOLING_FILE) as {
    pooling_mode_cls_token?: boolean;
  };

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
