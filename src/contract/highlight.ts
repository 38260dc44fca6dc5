/** Lower case without Latin accents, one unit for each of the text's, so that positions carry over. */
export function fold(text: string): string {
  return text.replace(/\p{sc=Latin}|\p{Lu}/gu, (letter) =>
    letter.normalize('NFD').toLowerCase().slice(0, letter.length),
  );
}

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;

export function termsOf(query: string): string[] {
  return (fold(query).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).flatMap((word) =>
    UNSPACED.test(word) && word.length > 2
      ? Array.from({ length: word.length - 1 }, (_, start) => word.slice(start, start + 2))
      : word,
  );
}

/** Cuts the text into pieces, of which every second one, starting with the second, matches the query. */
export function splitAtMatches(text: string, query: string): string[] {
  const folded = fold(text);
  const terms = termsOf(query);
  const marks = new Array<string>(text.length).fill(' ');
  for (const term of terms) {
    // Short words occur inside many others, where marking them would only be noise.
    const start =
      UNSPACED.test(term) || term.length > 3 || /\p{sc=Arabic}{3}/u.test(term) ? '' : '(?<!\\p{L})';
    const end = start && term !== terms.at(-1) ? '(?!\\p{L})' : '';
    for (const { index } of folded.matchAll(new RegExp(start + term + end, 'gu'))) {
      marks.fill('x', index, index + term.length);
    }
  }
  let position = 0;
  return marks
    .join('')
    .split(/(x+)/)
    .map(({ length }) => {
      position += length;
      return text.slice(position - length, position);
    });
}

/** Characters before a match and in all. A phone shows about two such lines. */
const [LEAD, LINE] = [30, 100];

/** The stretch of an answer that best shows the words searched for, if it has any that the question lacks. */
export function matchingLine(question: string, blocks: string[], query: string): string | undefined {
  const all = termsOf(query);
  // Beside longer words, "the" and "you" tell nothing.
  const telling = all.filter((term) => term.length > 3 || all.length < 3 || /[^a-z]/.test(term));
  const terms = telling.filter((term) => !splitAtMatches(question, term)[1]);
  let best: string | undefined;
  let most = 0;
  for (const block of blocks) {
    const found = terms.filter((term) => fold(block).includes(term) && splitAtMatches(block, term)[1]);
    if (found.join('').length <= most) continue;
    most = found.join('').length;
    const [longest = ''] = found.sort((a, b) => b.length - a.length);
    const start = Math.max(0, (splitAtMatches(block, longest)[0]?.length ?? 0) - LEAD);
    best = block.slice(start, start + LINE);
    if (start > 0) best = best.replace(/^(?:\S{0,15} )?/, '…');
    if (start + LINE < block.length) best = best.replace(/(?: \S{0,15})?$/, '…');
  }
  return best;
}
