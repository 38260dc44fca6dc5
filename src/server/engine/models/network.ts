import { readFile } from 'node:fs/promises';
import type { InferenceSession, Tensor } from 'onnxruntime-web';
import { bert } from './bert.ts';
import { type Architecture, createLayer, DISTANCES, type ModelConfig } from './layer.ts';
import { modernBert } from './modern-bert.ts';
import type { Runtime } from './runtime.ts';
import { openWeights } from './weights.ts';

/** Called between the steps of a long computation, to let other work go first. */
export type Pause = () => Promise<void>;

/** Gives the last state of the tokens, shaped [1, tokens, dimensions]. */
export type Network = (tokens: number[], pause?: Pause) => Promise<Tensor>;

export const ARCHITECTURES: Record<string, Architecture> = {
  bert,
  'xlm-roberta': bert,
  modernbert: modernBert,
};

async function run(session: InferenceSession, inputs: Record<string, Tensor>): Promise<Tensor> {
  const outputs = await session.run(
    Object.fromEntries(session.inputNames.map((name) => [name, inputs[name] as Tensor])),
  );
  return outputs[session.outputNames[0] as string] as Tensor;
}

export async function openOnnxNetwork({ open, Tensor }: Runtime, path: string): Promise<Network> {
  const session = await open(await readFile(path));
  return (tokens) => {
    const row = (values: number[]): Tensor =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
    return run(session, {
      input_ids: row(tokens),
      attention_mask: row(tokens.map(() => 1)),
      token_type_ids: row(tokens.map(() => 0)),
    });
  };
}

/**
 * Builds the network from its bare weights, one session for each layer. So a visitor's question can go between
 * two layers of a long answer, and the table of tokens, two thirds of a multilingual model, takes no memory.
 */
export async function buildNetwork(
  { open, Tensor }: Runtime,
  path: string,
  config: ModelConfig,
): Promise<Network> {
  const architecture = ARCHITECTURES[config.model_type] as Architecture;
  const weights = openWeights(path);
  const width = config.hidden_size;
  const layers: InferenceSession[] = [];
  for (let number = 0; number < config.num_hidden_layers; number++) {
    const layer = createLayer(weights, config);
    layers.push(
      await open(layer.toModel(architecture.buildLayer(layer, layer.input('state'), number, config))),
    );
  }

  return async (tokens, pause) => {
    const count = tokens.length;
    const first = new Float32Array(count * width);
    for (const [at, token] of tokens.entries())
      first.set(weights.read(architecture.tokenTable, token, 1).values, at * width);
    architecture.addPositions?.(first, weights, config);
    const apart = new Float32Array(count * count).map((_, at) =>
      Math.abs(Math.floor(at / count) - (at % count)),
    );
    const distances = new Tensor('float32', apart, [1, 1, count, count]);

    let state: Tensor = new Tensor('float32', first, [1, count, width]);
    for (const layer of layers) {
      await pause?.();
      state = await run(layer, { state, [DISTANCES]: distances });
    }
    return state;
  };
}
