import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-web';
import { ARCHITECTURES } from './architectures.ts';
import { readModelConfig } from './config.ts';
import { BARE_WEIGHTS_FILE, NO_WEIGHTS } from './files.ts';
import { createLayer, DISTANCES } from './layer.ts';
import { keptLayer } from './quantised.ts';
import { loadRuntime, type Runtime } from './runtime.ts';
import { openWeights, type Weights } from './weights.ts';

/** Called between the steps of a long computation, to let other work go first. */
export type Pause = () => Promise<void>;

/** Gives the last state of the tokens, shaped [1, tokens, dimensions]. */
export type Network = (tokens: number[], pause?: Pause, onLayer?: (state: Tensor) => void) => Promise<Tensor>;

/** Where a model's files are, and where its layers are kept once they are quantised. */
export interface ModelPlace {
  folder: string;
  quantised: string;
}

async function run(session: InferenceSession, inputs: Record<string, Tensor>): Promise<Tensor> {
  const outputs = await session.run(
    Object.fromEntries(session.inputNames.map((name) => [name, inputs[name] as Tensor])),
  );
  return outputs[session.outputNames[0] as string] as Tensor;
}

export async function openOnnxNetwork(path: string): Promise<Network> {
  const { open, Tensor } = await loadRuntime();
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
  { folder, quantised }: ModelPlace,
  runtime?: Runtime['kind'],
): Promise<{ network: Network; weights: Weights }> {
  const { open, Tensor } = await loadRuntime(runtime);
  const config = readModelConfig(folder);
  const architecture = ARCHITECTURES[config.model_type];
  if (!architecture) throw new Error(NO_WEIGHTS);
  const weights = openWeights(join(folder, BARE_WEIGHTS_FILE));
  const width = config.hidden_size;
  const layers: InferenceSession[] = [];
  for (let number = 0; number < config.num_hidden_layers; number++) {
    const model = await keptLayer(join(quantised, `layer-${number}`), () => {
      const layer = createLayer(weights, config);
      return layer.toModel(architecture.buildLayer(layer, layer.input('state'), number, config));
    });
    layers.push(await open(model));
  }
  const needsDistances = layers.some(({ inputNames }) => inputNames.includes(DISTANCES));

  const network: Network = async (tokens, pause, onLayer) => {
    const count = tokens.length;
    const first = new Float32Array(count * width);
    for (const [at, token] of tokens.entries())
      first.set(weights.read(architecture.tokenTable, token, 1).values, at * width);
    architecture.addPositions?.(first, weights, config);
    const side = needsDistances ? count : 0;
    const apart = new Float32Array(side * side).map((_, at) => Math.abs(Math.floor(at / side) - (at % side)));
    const distances = new Tensor('float32', apart, [1, 1, side, side]);

    let state: Tensor = new Tensor('float32', first, [1, count, width]);
    for (const layer of layers) {
      await pause?.();
      state = await run(layer, { state, [DISTANCES]: distances });
      onLayer?.(state);
    }
    return state;
  };
  return { network, weights };
}
