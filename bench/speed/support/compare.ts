import { type Call, sendLoad } from './load.ts';

const WARM_UP_SECONDS = 5;
const ROUNDS = 31;
const ROUND_SECONDS = 1;

export interface Contender {
  name: string;
  url: string;
}

export interface Standing {
  name: string;
  perSecond: number;
  /** To the baseline's rate in the same round. */
  ratio: number;
  /** In all, the warm-up included. */
  answered: number;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/**
 * Gives each server the same calls, the baseline first, and prints the medians. They take short turns, so that
 * whatever else the machine does slows them alike.
 */
export async function compareRates(contenders: Contender[], calls: Call[]): Promise<Standing[]> {
  const runs = contenders.map((contender) => ({ ...contender, rates: [] as number[], answered: 0 }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const run of runs) {
      const load = await sendLoad(run.url, calls, round === 0 ? WARM_UP_SECONDS : ROUND_SECONDS);
      run.answered += load.answered;
      if (round > 0) run.rates.push(load.perSecond);
    }
  }

  const baseline = runs[0]?.rates ?? [];
  const standings = runs.map(({ name, rates, answered }) => ({
    name,
    answered,
    perSecond: median(rates),
    ratio: median(rates.map((rate, round) => rate / (baseline[round] ?? Number.NaN))),
  }));
  console.table(
    Object.fromEntries(
      standings.map(({ name, perSecond, ratio }) => [
        name,
        { 'requests a second': Math.round(perSecond), ratio: Number(ratio.toFixed(2)) },
      ]),
    ),
  );
  return standings;
}

/** Prints a figure beside its target. */
export function printTarget(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${what}: ${figure} (target: ${target}; ${met ? 'met' : 'MISSED'})`);
}
