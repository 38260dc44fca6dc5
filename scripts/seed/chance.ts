export interface Chance {
  /** From 0 up to, but not including, 1. */
  next(): number;
  happens(probability: number): boolean;
  pick<T>(choices: [T, weight: number][]): T;
}

/** The same seed gives the same draws (Park and Miller's generator). */
export function createChance(seed: number): Chance {
  let state = seed;
  function next(): number {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  }
  return {
    next,
    happens: (probability) => next() < probability,
    pick<T>(choices: [T, number][]): T {
      let left = next() * choices.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [choice, weight] of choices) {
        left -= weight;
        if (left < 0) return choice;
      }
      throw new Error('There is nothing to pick from.');
    },
  };
}
