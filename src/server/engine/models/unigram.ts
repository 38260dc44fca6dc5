export interface UnigramModel {
  unk_id: number;
  vocab: [piece: string, score: number][];
}

const WORD_START = '▁';
const UNKNOWN_SCORE = -100;

/**
 * SentencePiece's unigram tokeniser: each word is cut into its likeliest pieces. The library's keeps a trie of
 * objects, which for a vocabulary of 250,000 takes 160 MB.
 */
export function createUnigram({ unk_id: unknown, vocab }: UnigramModel): (text: string) => number[] {
  const ids = new Map(vocab.map(([piece], id) => [piece, id]));
  const scores = Float32Array.from(vocab, ([, score]) => score);
  const longest = vocab.reduce((most, [piece]) => Math.max(most, piece.length), 0);

  function cut(word: string): number[] {
    const best = [{ score: 0, start: 0, id: unknown }];
    const scoreUpTo = (end: number): number => best[end]?.score ?? 0;
    for (let end = 1; end <= word.length; end++) {
      let last = { score: scoreUpTo(end - 1) + UNKNOWN_SCORE, start: end - 1, id: unknown };
      for (let start = Math.max(0, end - longest); start < end; start++) {
        const id = ids.get(word.slice(start, end));
        if (id === undefined) continue;
        const score = scoreUpTo(start) + (scores[id] as number);
        if (score > last.score) last = { score, start, id };
      }
      best.push(last);
    }
    const pieces: number[] = [];
    for (let step = best.at(-1); step && step !== best[0]; step = best[step.start]) {
      if (step.id !== unknown || pieces[0] !== unknown) pieces.unshift(step.id);
    }
    return pieces;
  }

  return (text) => (text.normalize('NFKC').match(/\S+/g) ?? []).flatMap((word) => cut(WORD_START + word));
}
