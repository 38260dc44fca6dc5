import { dot } from '../models/vectors.ts';
import type { Examined, ModelSet } from './examine.ts';
import { SITUATIONS, type Signals } from './signals.ts';
import fitted from './weights.json' with { type: 'json' };

/** A logistic regression. `npm run fit:answers` writes one for each set of models. */
export interface Weights {
  bias: number;
  signals: Record<string, number>;
  /** For the reranker's impression: 32-bit floats, in base64. */
  impression?: string;
  /** From this chance on, the chatbot is sure. */
  sure: number;
}

export const WEIGHTS: Record<ModelSet, Weights> = fitted;

/** The signals, and each of them again under the name of each situation that holds. */
export function withSituations(signals: Signals): [name: string, value: number][] {
  const own = Object.entries(signals);
  return [
    ...own,
    ...SITUATIONS.flatMap((situation) => {
      const strength = (signals[situation] ?? 0) / 2;
      return strength === 0
        ? []
        : own.map(([name, value]): [string, number] => [`${situation}.${name}`, strength * value]);
    }),
  ];
}

/** How likely it is that a candidate answers the question, from 0 to 1. */
export function chanceOf(
  { signals, impression }: Pick<Examined, 'signals' | 'impression'>,
  weights: Omit<Weights, 'sure'>,
): number {
  let sum = weights.bias;
  for (const [name, value] of withSituations(signals)) sum += value * (weights.signals[name] ?? 0);
  if (impression && weights.impression)
    sum += dot(
      impression,
      new Float32Array(Uint8Array.from(Buffer.from(weights.impression, 'base64')).buffer),
    );
  return 1 / (1 + Math.exp(-sum));
}
