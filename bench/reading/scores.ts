export function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}_]+/gu) ?? []
  );
}

export interface Overlap {
  precision: number;
  recall: number;
  f1: number;
}

/** Compares two texts as bags of words. */
export function overlap(found: string, expected: string): Overlap {
  const [foundWords, expectedWords] = [wordsIn(found), wordsIn(expected)];
  const left = new Map<string, number>();
  for (const word of expectedWords) left.set(word, (left.get(word) ?? 0) + 1);
  let shared = 0;
  for (const word of foundWords) {
    const count = left.get(word) ?? 0;
    if (count > 0) shared++;
    left.set(word, count - 1);
  }
  const precision = shared / (foundWords.length || 1);
  const recall = shared / (expectedWords.length || 1);
  return { precision, recall, f1: shared === 0 ? 0 : (2 * precision * recall) / (precision + recall) };
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function figure(value: number): string {
  return value.toFixed(3);
}
