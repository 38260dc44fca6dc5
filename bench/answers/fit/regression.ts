import { type Weights, withSituations } from '../../../src/server/engine/answering/weigh.ts';
import { dot, meanOf } from '../../../src/server/engine/models/vectors.ts';
import type { Example } from './examples.ts';

const ROUNDS = 30;
const BATCHES = 60;
const LEARNING_RATE = 0.04;
/** How strongly weights are drawn to 0. */
const PENALTY = 0.33;
/** The impression has hundreds of dimensions, which would otherwise learn the examples by heart. */
const IMPRESSION_SCALE = 0.05;

/** Adam, on interleaved batches. The last column is the bias, and is not penalised. */
function minimise(rows: Float32Array[], examples: Example[]): Float32Array {
  const width = rows[0]?.length ?? 0;
  const [weights, mean, square] = [new Float32Array(width), new Float32Array(width), new Float32Array(width)];
  const steps = ROUNDS * BATCHES;
  for (let step = 1; step <= steps; step++) {
    const slope = weights.map((weight, at) => (at < width - 1 ? (PENALTY * weight) / BATCHES : 0));
    for (let index = step % BATCHES; index < rows.length; index += BATCHES) {
      const [row, { right, weight }] = [rows[index] as Float32Array, examples[index] as Example];
      const error = weight * (1 / (1 + Math.exp(-dot(weights, row))) - Number(right));
      for (let at = 0; at < width; at++) slope[at] = (slope[at] as number) + error * (row[at] as number);
    }
    for (const [at, value] of slope.entries()) {
      mean[at] = 0.9 * (mean[at] as number) + 0.1 * value;
      square[at] = 0.995 * (square[at] as number) + 0.005 * value ** 2;
      const spread = Math.sqrt((square[at] as number) / (1 - 0.995 ** step)) + 1e-8;
      weights[at] =
        (weights[at] as number) - (LEARNING_RATE * (1 - step / steps) * (mean[at] as number)) / spread;
    }
  }
  return weights;
}

export function fitWeights(examples: Example[]): Omit<Weights, 'sure'> {
  const named = examples.map(({ signals }) => new Map(withSituations(signals)));
  const names = [...new Set(named.flatMap((signals) => [...signals.keys()]))].sort();
  const raw = examples.map(({ impression = [] }, at) =>
    Float32Array.from([...names.map((name) => named[at]?.get(name) ?? 0), ...impression]),
  );
  const means = meanOf(raw);
  const centred = raw.map((row) => row.map((value, at) => value - (means[at] as number)));
  const scales = meanOf(centred.map((row) => row.map((value) => value ** 2))).map((variance, at) =>
    at < names.length ? 1 : IMPRESSION_SCALE / Math.sqrt(variance + 1e-9),
  );
  const fitted = minimise(
    centred.map((row) => Float32Array.from([...row.map((value, at) => value * (scales[at] as number)), 1])),
    examples,
  );

  const weights = scales.map((scale, at) => scale * (fitted[at] as number));
  const round = (value = 0): number => Number(value.toFixed(3));
  const impression = weights.slice(names.length);
  return {
    bias: round((fitted.at(-1) as number) - dot(weights, means)),
    signals: Object.fromEntries(names.map((name, at) => [name, round(weights[at])])),
    ...(impression.length > 0 && { impression: Buffer.from(impression.buffer).toString('base64') }),
  };
}
