import type { Checker } from '../models/checker.ts';
import type { Models } from '../models/models.ts';
import { dot } from '../models/vectors.ts';
import { countShared } from '../text/term-sets.ts';
import type { Fact } from '../text/values/fact.ts';
import type { Claim } from './claims.ts';
import { isSameFact } from './evidence.ts';
import { assertedFacts, isRival, type Sentence } from './sentence.ts';

export interface ClaimModels extends Pick<Models, 'embed'> {
  infer: Checker;
}

export interface Ruling {
  /** As the answer writes it. */
  sentence: string;
  /** Whether the models found it in the sources, in whatever words. */
  backed: boolean;
  /** Some of its values, or all of it. */
  doubted: string[];
}

/** A claim with one of its values exchanged for another that the premise has. */
interface Swap {
  premise: Sentence;
  fact: Fact;
  rival: Fact;
}

const MOST_PREMISES = 3;
/** Closeness is the cosine of two sentences, plus this much of the wording that they share. */
const WORDING = 0.5;
const CLOSENESS = { least: 0.35, behindClosest: 0.2 };
/** A sentence on something else seems to contradict easily, so any but the closest must do so clearly. */
const CONTRADICTS = { perhaps: 0.15, closest: 0.5, others: 0.9 };
const FOLLOWS = { perhaps: 0.3, surely: 0.9 };
/** By how much the odds must rise when a claim is given another of the premise's values. */
const BETTER_ODDS = 10;
const MOST_SWAPS = 3;

async function findPremises({ sentence, near }: Claim, { embed }: ClaimModels): Promise<Sentence[]> {
  const [own, ...vectors] = (await embed([sentence.text, ...near.map(({ source }) => source.text)])) ?? [];
  const ranked = near
    .map(({ source, share }, at) => ({
      source,
      closeness: (own && vectors[at] ? dot(own, vectors[at]) : 0) + WORDING * share,
    }))
    .sort((a, b) => b.closeness - a.closeness);
  const least = Math.max(CLOSENESS.least, (ranked[0]?.closeness ?? 0) - CLOSENESS.behindClosest);
  return ranked
    .flatMap(({ source, closeness }) => (closeness >= least ? source : []))
    .slice(0, MOST_PREMISES);
}

/** With the premise's spelling of each value, because to the checker "two weeks" contradicts "14 days". */
function respell({ text, facts }: Sentence, premise: Sentence, swap?: Swap): string {
  return facts.reduceRight((text, fact) => {
    const stated = fact === swap?.fact ? swap.rival : premise.facts.find((one) => isSameFact(fact, one));
    return text.slice(0, fact.start) + (stated ?? fact).text + text.slice(fact.end);
  }, text);
}

function listSwaps(sentence: Sentence, premise: Sentence): Swap[] {
  const unused = premise.facts.filter((stated) => !sentence.facts.some((fact) => isSameFact(fact, stated)));
  return assertedFacts(sentence).flatMap((fact) =>
    unused.flatMap((rival) => (isRival(fact, rival) ? { fact, rival, premise } : [])),
  );
}

function oddsOf(probability: number): number {
  return probability / (1 - probability);
}

/** Of two prices in one sentence the checker half believes either, but the right one far more. */
async function findSwapped(
  sentence: Sentence,
  premises: Sentence[],
  follows: number,
  { infer }: ClaimModels,
): Promise<Fact | undefined> {
  for (const swap of premises.flatMap((premise) => listSwaps(sentence, premise)).slice(0, MOST_SWAPS)) {
    const better = (await infer(swap.premise.text, respell(sentence, swap.premise, swap))).follows;
    if (better >= FOLLOWS.surely && oddsOf(better) > BETTER_ODDS * oddsOf(follows)) return swap.fact;
  }
  return undefined;
}

/** Holds a claim against the closest sentences of its sources. Without the checker, its words decide. */
export async function judgeClaim(claim: Claim, models: ClaimModels | undefined): Promise<Ruling> {
  const { sentence, objections, isEnglish } = claim;
  const rule = (doubted: string[], backed = false): Ruling => ({
    sentence: sentence.written,
    backed,
    doubted,
  });
  if (!models || !isEnglish) return rule(objections);

  const premises = await findPremises(claim, models);
  let [follows, isContradicted] = [0, false];
  for (const premise of premises) {
    const claimed = respell(sentence, premise);
    const { contradicts, follows: support } = await models.infer(premise.text, claimed);
    follows = Math.max(follows, support);
    if (follows >= FOLLOWS.surely) return rule([], true);
    if (isContradicted || contradicts < CONTRADICTS.perhaps) continue;
    // A real contradiction holds both ways round.
    const mutual = (contradicts + (await models.infer(claimed, premise.text)).contradicts) / 2;
    isContradicted = mutual >= CONTRADICTS[premise === premises[0] ? 'closest' : 'others'];
  }
  if (objections.length > 0) return rule(objections);
  const swapped = await findSwapped(sentence, premises, follows, models);
  if (swapped) return rule([swapped.text]);
  if (follows >= FOLLOWS.perhaps) return rule([], true);
  if (isContradicted) return rule([sentence.written]);
  // Close in meaning without a word in common: a paraphrase, which the checker is too literal to follow.
  return rule(
    [],
    premises.some(({ terms }) => countShared(terms, sentence.terms) === 0),
  );
}

export async function judgeClaims(claims: Claim[], models?: ClaimModels): Promise<Ruling[]> {
  const rulings: Ruling[] = [];
  for (const claim of claims) rulings.push(await judgeClaim(claim, models));
  return rulings;
}
