import type { ModelConfig } from './config.ts';
import { createGraph, type Graph } from './graph.ts';
import type { Matrix, Weights } from './weights.ts';

/** The steps that transformer layers are made of. `name` is that of the step's weights. */
export interface Layer extends Graph {
  add(a: string, b: string): string;
  matrix(name: string): string;
  linear(input: string, name: string, firstRow?: number, rows?: number): string;
  normalize(input: string, name: string): string;
  attend(query: string, key: string, value: string, bias?: string): string;
}

/** A family of models: how tokens become a first state, and what each layer does to it. */
export interface Architecture {
  tokenTable: string;
  /** Adds what the model knows about a token's place, if it does so before the first layer. */
  addPositions?(state: Float32Array, weights: Weights, config: ModelConfig): void;
  buildLayer(layer: Layer, state: string, number: number, config: ModelConfig): string;
}

/** Raised with any change to how layers are built, so that those kept on disk are built again. */
export const LAYER_FORMAT = 1;
export const MAX_TOKENS = 256;
/** More than `MAX_TOKENS` hold. Tokenising the rest would be wasted. */
export const MAX_CHARS = 1500;
/** The name of an input that holds, for each pair of tokens, how far apart they are. */
export const DISTANCES = 'distances';

/** Seven bits, because processors without VNNI overflow when they multiply pairs of full bytes. */
const LARGEST_WEIGHT = 64;

function quantize({ values, rows, columns }: Matrix): { transposed: Int8Array; scales: Float32Array } {
  const transposed = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    let largest = Number.EPSILON;
    for (let at = 0; at < columns; at++) largest = Math.max(largest, Math.abs(values[start + at] as number));
    const scale = largest / LARGEST_WEIGHT;
    scales[row] = scale;
    for (let at = 0; at < columns; at++) {
      transposed[at * rows + row] = Math.floor((values[start + at] as number) / scale + 0.5);
    }
  }
  return { transposed, scales };
}

export function createLayer(weights: Weights, config: ModelConfig): Layer {
  const graph = createGraph();
  const { apply, constant } = graph;
  const biasOf = (name: string): string[] =>
    weights.has(`${name}.bias`) ? [constant(weights.read(`${name}.bias`).values)] : [];

  return {
    ...graph,
    add: (a, b) => apply('Add', [a, b]),
    matrix(name) {
      const { values, rows, columns } = weights.read(`${name}.weight`);
      return constant(values, [rows, columns]);
    },
    linear(input, name, firstRow, rows) {
      const matrix = weights.read(`${name}.weight`, firstRow, rows);
      const { transposed, scales } = quantize(matrix);
      // The runtime rounds all tokens on one scale. A few have huge values and would flatten the others,
      // so each is divided by its own largest value first.
      const largest = apply('ReduceMax', [apply('Abs', [input])], { axes: [-1] });
      const product = apply('com.microsoft:DynamicQuantizeMatMul', [
        apply('Div', [input, largest]),
        constant(transposed, [matrix.columns, matrix.rows]),
        constant(scales),
      ]);
      return biasOf(name).reduce((sum, bias) => apply('Add', [sum, bias]), apply('Mul', [product, largest]));
    },
    normalize: (input, name) =>
      apply('LayerNormalization', [input, constant(weights.read(`${name}.weight`).values), ...biasOf(name)], {
        epsilon: { float: config.norm_eps ?? config.layer_norm_eps ?? 1e-5 },
      }),
    attend: (query, key, value, bias) =>
      apply('com.microsoft:MultiHeadAttention', [query, key, value, ...(bias ? ['', '', bias] : [])], {
        num_heads: config.num_attention_heads,
      }),
  };
}
