import { setImmediate } from 'node:timers/promises';
import { type Fit, SCORE } from './fit.ts';

/** Any word of a question could be a category, but only one that several share is worth a pill. */
const MIN_SHARING = 2;
const MOST_KEYWORDS = 2;

/**
 * Adds categories to `chosen`, up to `max`, each time the one that most improves how well the subjects fit.
 * `isNamed` tells the keywords that are good names even for a single subject.
 */
export async function chooseCategories(
  fits: Fit[],
  chosen: string[],
  max: number,
  isNamed: (keyword: string) => boolean,
): Promise<string[]> {
  const suited = new Map<string, { index: number; score: number }[]>();
  fits.forEach((fit, index) => {
    for (const [keyword, score] of fit) {
      if (!suited.get(keyword)?.push({ index, score })) suited.set(keyword, [{ index, score }]);
    }
  });
  const best = fits.map((fit) => Math.max(0, ...chosen.map((keyword) => fit.get(keyword) ?? 0)));
  const categories = [...chosen];
  const open = [...suited].filter(
    ([keyword, subjects]) => isNamed(keyword) || subjects.length >= MIN_SHARING,
  );

  while (categories.length < max) {
    await setImmediate();
    let winner = { gain: 0, keyword: '' };
    for (const [keyword, subjects] of open) {
      if (categories.includes(keyword)) continue;
      // An owner's second keyword on an FAQ improves nothing, yet it stays while there is room.
      const gain = subjects.reduce(
        (sum, { index, score }) =>
          sum + Math.max(score === SCORE.given ? SCORE.word : 0, score - (best[index] ?? 0)),
        0,
      );
      if (gain > winner.gain) winner = { gain, keyword };
    }
    if (winner.gain <= SCORE.inText) break;
    categories.push(winner.keyword);
    for (const { index, score } of suited.get(winner.keyword) ?? [])
      best[index] = Math.max(best[index] ?? 0, score);
  }
  return categories;
}

/** The keywords that a subject was given, or else its best category, with a second that its question names. */
export function keywordsAmong(categories: string[], fit: Fit): string[] {
  const score = (keyword: string): number => fit.get(keyword) ?? 0;
  const ranked = [...fit.keys()]
    .filter((keyword) => categories.includes(keyword))
    .sort((a, b) => score(b) - score(a));
  const given = ranked.filter((keyword) => score(keyword) === SCORE.given);
  if (given.length > 0) return given;
  // A passing mention is no fit for a subject that is clearly about something else.
  const least = Math.max(0, ...[...fit.values()].filter((some) => some < SCORE.given)) * 0.4;
  return ranked
    .filter((keyword, rank) => (rank === 0 ? score(keyword) >= least : score(keyword) > SCORE.inQuestion))
    .slice(0, MOST_KEYWORDS);
}
