/** Of the indexes below `length`, the `wanted` ones with the highest positive scores, highest first. */
export function highest(length: number, wanted: number, scoreOf: (index: number) => number): number[] {
  const indexes: number[] = [];
  const scores: number[] = [];
  let floor = 0;
  for (let index = 0; index < length; index++) {
    const score = scoreOf(index);
    if (score <= floor) continue;
    let at = scores.length;
    while (at > 0 && (scores[at - 1] as number) < score) at--;
    indexes.splice(at, 0, index);
    scores.splice(at, 0, score);
    if (scores.length > wanted) {
      indexes.pop();
      scores.pop();
      floor = scores.at(-1) as number;
    }
  }
  return indexes;
}
