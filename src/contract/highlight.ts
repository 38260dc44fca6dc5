/** Lower case without Latin and Greek accents, one unit for each of the text's, so that positions carry over. */
export function fold(text: string): string {
  return text.replace(/[\p{sc=Latin}\p{sc=Greek}\p{Lu}ё]/gu, (letter) =>
    letter.normalize('NFD').toLowerCase().slice(0, letter.length),
  );
}

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]/u;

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
