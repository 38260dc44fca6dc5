import { dot } from '../models/vectors.ts';

/** A unit vector at one byte a dimension, with the signs of its dimensions for a first, rough comparison. */
export interface PackedVector {
  values: Int8Array;
  scale: number;
  signs: number[];
}

export function toBytes(vector: Float32Array): Int8Array {
  const largest = vector.reduce((max, value) => Math.max(max, Math.abs(value)), Number.EPSILON);
  return new Int8Array(vector.map((value) => Math.round((value * 127) / largest)));
}

export function signsOf(values: Float32Array | Int8Array): number[] {
  const signs = new Array<number>(Math.ceil(values.length / 32)).fill(0);
  for (let index = 0; index < values.length; index++) {
    if ((values[index] as number) > 0) signs[index >> 5] = (signs[index >> 5] as number) | (1 << index);
  }
  return signs;
}

export function fromBytes(values: Int8Array): PackedVector {
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return { values, scale: 1 / (length || 1), signs: signsOf(values) };
}

export function cosine(query: Float32Array, { values, scale }: PackedVector): number {
  return dot(query, values) * scale;
}

/** How many signs agree. It follows the cosine closely enough to pick candidates, at a twentieth of the cost. */
export function sharedSigns(a: number[], b: number[]): number {
  let count = 0;
  for (let index = 0; index < a.length; index++) {
    let bits = ~((a[index] as number) ^ (b[index] as number));
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
