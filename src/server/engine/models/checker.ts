import { CONFIG_FILE, readJson, TOKENIZER_FILE } from './files.ts';
import { MAX_CHARS, MAX_TOKENS } from './layer.ts';
import { buildNetwork, type ModelPlace } from './network.ts';
import { openHead } from './pairs.ts';
import type { Runtime } from './runtime.ts';
import { createUnigram, type UnigramModel } from './unigram.ts';

/** Two probabilities. What is left to 1 is that the premise leaves the claim open. */
export interface Inference {
  follows: number;
  contradicts: number;
}

/** For English only. */
export type Checker = (premise: string, claim: string) => Promise<Inference>;

const START = 1;
const SEPARATOR = 2;
const MAX_CLAIM_TOKENS = 100;

function gelu(value: number): number {
  return (value * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (value + 0.044715 * value ** 3)))) / 2;
}

/** A DeBERTa model that was trained to say whether one sentence follows from another. */
export async function loadChecker(place: ModelPlace, runtime?: Runtime['kind']): Promise<Checker> {
  const tokenize = createUnigram((readJson(place.folder, TOKENIZER_FILE) as { model: UnigramModel }).model);
  const { label2id: labels } = readJson(place.folder, CONFIG_FILE) as {
    label2id: Record<'entailment' | 'contradiction', number>;
  };
  const { network, weights } = await buildNetwork(place, runtime);
  const [pool, classify] = [openHead(weights, 'pooler.dense'), openHead(weights, 'classifier')];

  return async (premise, claim) => {
    const claimed = tokenize(claim.slice(0, MAX_CHARS)).slice(0, MAX_CLAIM_TOKENS);
    const given = tokenize(premise.slice(0, MAX_CHARS)).slice(0, MAX_TOKENS - claimed.length - 3);
    const { data } = await network([START, ...given, SEPARATOR, ...claimed, SEPARATOR]);
    const odds = classify(pool(data as Float32Array).map(gelu)).map(Math.exp);
    const share = (label: number): number => (odds[label] as number) / odds.reduce((sum, one) => sum + one);
    return { follows: share(labels.entailment), contradicts: share(labels.contradiction) };
  };
}
