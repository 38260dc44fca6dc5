import { fold, isStopWord, stem } from './words.ts';

const NEGATION =
  /(?<![\p{sc=Latin}\p{sc=Cyrillic}])(?:no|not|never|none|neither|cannot|without|non|[a-z]{2,8}n't|cant|dont|doesnt|wont|isnt|nicht|nie|kein(?:e[mnrs]?)?|ohne|pas|jamais|aucune?|sans|nunca|sin|nao|sem|senza|niet|geen|zonder|не|нет|без)(?![\p{sc=Latin}\p{sc=Cyrillic}])|[不没無无]|ない|ません/gu;

export function countNegations(text: string): number {
  return fold(text).match(NEGATION)?.length ?? 0;
}

// Small words that turn what a sentence promises.
const DECISIVE = new Set(
  'before after over under more less only all must may except unless until above below vor nach nur'.split(
    ' ',
  ),
);

/** One letter added, dropped or changed, or two swapped. */
export function isOneSlipApart(one: string, other: string): boolean {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const [a, b] = [one.slice(same), other.slice(same)];
  const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return swapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

export function isRespelling(before: string, after: string): boolean {
  const [old, now] = [fold(before), fold(after)];
  // Short names that differ in one letter are different names: Iran and Iraq, Plan A and Plan B.
  const isName = before !== before.toLowerCase() && old.length === now.length && old.length < 5;
  const isScrambled = [...old].sort().join() === [...now].sort().join();
  return (
    stem(old) === stem(now) || (isOneSlipApart(old, now) && (isScrambled || (!isName && now.length > 2)))
  );
}

function wordsIn(text: string): string[] {
  return (
    text.match(
      /[\p{sc=Han}\p{sc=Katakana}\p{sc=Thai}]|(?:(?!\p{sc=Han}|\p{sc=Katakana})[\p{L}\p{M}\p{N}])+/gu,
    ) ?? []
  );
}

/** "E-mail" and "email", or "sign up" and "signup", are one word. */
function missingFrom(words: string[], others: string[]): string[] {
  const known = new Set(others.flatMap((word, at) => [fold(word), fold(word + (others[at + 1] ?? ''))]));
  return words.filter(
    (word, at) =>
      ![word, word + (words[at + 1] ?? ''), (words[at - 1] ?? '') + word].some((form) =>
        known.has(fold(form)),
      ),
  );
}

export function decisiveWords(text: string): string[] {
  return wordsIn(fold(text)).filter((word) => DECISIVE.has(word));
}

function carriesMeaning(word: string): boolean {
  return DECISIVE.has(fold(word)) || !isStopWord(fold(word));
}

/** Whether two wordings differ in more than case, punctuation, word order, small words and slips of the pen. */
export function isReworded(before: string, after: string): boolean {
  if (countNegations(before) !== countNegations(after)) return true;
  const [old, now] = [before, after].map((text) =>
    wordsIn(text.replace(/n['’]t\b|\bcannot\b/gi, ' ')).slice(0, 400),
  ) as [string[], string[]];
  const [dropped, added] = [missingFrom(old, now), missingFrom(now, old)];
  return (
    dropped.some((word) => carriesMeaning(word) && !now.some((other) => isRespelling(word, other))) ||
    added.some((word) => carriesMeaning(word) && !old.some((other) => isRespelling(other, word)))
  );
}
