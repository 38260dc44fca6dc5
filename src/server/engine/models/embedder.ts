import { createHash } from 'node:crypto';
import { type Encoder, openEncoder } from './encoder.ts';
import { checksumOfModel } from './files.ts';
import type { ModelPlace } from './network.ts';
import { loadRuntime, type Runtime } from './runtime.ts';
import { SAMPLE_PAIRS } from './samples.ts';
import { dot, meanOf, toUnit } from './vectors.ts';

export interface Embedder {
  /** Unit vectors, centred so that unrelated texts have a cosine near 0. */
  embed: Encoder;
  /** The usual cosine of two wordings of one question. */
  sameMeaning: number;
  /** Differs between two models of one name, such as a folder whose files were replaced. */
  fingerprint: string;
  runtime: Runtime['kind'];
}

/** Covers the samples too, because every stored vector is centred on them. */
async function fingerprintOf(folder: string): Promise<string> {
  const hash = createHash('sha256').update(SAMPLE_PAIRS.join());
  hash.update(await checksumOfModel(folder));
  return hash.digest('hex').slice(0, 12);
}

/**
 * Models differ in how they spread their vectors: one gives unrelated texts a cosine of 0.1, another of 0.75.
 * Measuring each on the same samples lets one set of thresholds serve them all.
 */
export async function loadEmbedder(place: ModelPlace): Promise<Embedder> {
  const encode = await openEncoder(place);
  const pairs: [Float32Array, Float32Array][] = [];
  for (const [first, second] of SAMPLE_PAIRS) pairs.push([await encode(first), await encode(second)]);
  const centre = meanOf(pairs.flat());
  const centred = (vector: Float32Array): Float32Array =>
    toUnit(vector.map((value, at) => value - (centre[at] as number)));

  const sameMeaning = pairs.reduce((sum, [a, b]) => sum + dot(centred(a), centred(b)), 0) / pairs.length;
  if (!(sameMeaning > 0)) throw new Error('its vectors do not show which texts mean the same');

  return {
    embed: async (text, pause) => centred(await encode(text, pause)),
    sameMeaning,
    fingerprint: await fingerprintOf(place.folder),
    runtime: (await loadRuntime()).kind,
  };
}
