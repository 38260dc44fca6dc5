import { escapeHtml } from '../../../../contract/escape-html.ts';
import { findUnsupported } from '../../facts/unsupported.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { splitSentences } from '../../text/sentences.ts';
import { contentTerms } from '../../text/words.ts';
import { anyPhrase, holds, spaced } from './phrases.ts';
import type { Source } from './prompt.ts';

const NEGATIONS = anyPhrase(
  `no, not, never, none, cannot, can’t, don’t, doesn’t, won’t, isn’t, aren’t, unable, nein, nicht, kein, keine, keinen, nie,
  non, pas, jamais, aucun, nunca, não, ません, ない, いいえ, 不, 没, 无法, لا, ليس, لن`,
);
export const FREE = anyPhrase(
  'free, complimentary, kostenlos, kostenlose, kostenloser, gratis, gratuit, gratuite, gratuito, gratuita, 無料, 免费, مجاني, مجانا',
);
/** One such word turns a true sentence into a promise that the owner never made. */
const PROMISES = [
  'guarantee, guaranteed, garantiert, garanti, garantizado, garantido',
  'unlimited, unbegrenzt, illimité, ilimitado',
  'always, anytime, any time, immer, jederzeit, toujours, siempre, sempre',
  'worldwide, everywhere, anywhere, weltweit, partout',
]
  .map(anyPhrase)
  .concat(FREE);
const COURTESIES = new Set(
  rootsOf(
    'sure certainly absolutely course great good news question happy glad hope help welcome sorry ja oui',
  ),
);
const YES = anyPhrase('yes, sure, certainly, absolutely, of course, ja, oui, sí, sim, はい, 是的, 可以, نعم');
const NO = anyPhrase('no, nein, non, não, いいえ, 不, لا');
const NAME = /(?<=[\p{L}\p{N},:;] )\p{Lu}[\p{L}\p{N}]+/gu;

/** Five letters make "delivery" and "delivered" the same word. */
function rootsOf(text: string): string[] {
  return contentTerms(text).map((term) => term.slice(0, 5));
}

function claimedRoots(text: string): string[] {
  return rootsOf(text).filter((root) => !COURTESIES.has(root));
}

export function isNegated(sentence: string): boolean {
  return holds(spaced(sentence), NEGATIONS);
}

/** Undefined for a sentence that opens with neither a yes nor a no. */
export function saysYes(sentence: string): boolean | undefined {
  const [yes, no] = [YES, NO].map((words) => spaced(sentence).search(words) === 0);
  // Elsewhere "no" and "不" open any negative sentence.
  return yes || (no && /^\P{L}*\p{L}+\s?(?:[,.!،、，。]|$)/u.test(sentence) ? false : undefined);
}

export function namesIn(sentence: string): string[] {
  return sentence.match(NAME) ?? [];
}

/** "No." says nothing without the question that it answers, so the first sentence comes with the title. */
export function statementsOf({ title, html }: Source): string[] {
  const [first = '', ...rest] = splitSentences(htmlToText(html));
  return [`${title} ${first}`, ...rest];
}

/** How many of a sentence's words are the source's, and how many are not. Courtesies count as neither. */
export function countWords(html: string, source: Source): { own: number; foreign: number } {
  const known = new Set(rootsOf(`${source.title} ${htmlToText(source.html)}`));
  const roots = claimedRoots(htmlToText(html));
  const own = roots.filter((root) => known.has(root)).length;
  return { own, foreign: roots.length - own };
}

export function invented(words: string): string {
  return `It said “${words}”, which the source does not.`;
}

/** A value or promise that the source lacks. Both are known in each language's spelling. */
export function findInvention(html: string, source: Source): string | undefined {
  const whole = spaced(`${source.title} ${htmlToText(source.html)}`);
  const sentence = spaced(htmlToText(html));
  const [words] = [
    ...findUnsupported(html, [escapeHtml(source.title), source.html]),
    ...PROMISES.flatMap((words) => (holds(whole, words) ? [] : (sentence.match(words) ?? []))),
  ];
  return words && invented(words);
}

/**
 * Why a sentence in the source's language does not say what the source does, in words for the owner. The checks are
 * strict, because a false alarm costs little: the visitor then gets the owner's own words.
 */
export function findObjection(html: string, source: Source, question: string): string | undefined {
  const statements = statementsOf(source).map((sentence) => ({
    roots: new Set(rootsOf(sentence)),
    negated: isNegated(sentence),
  }));
  const isKnown = (root: string): boolean => statements.some(({ roots }) => roots.has(root));

  function contradicts(roots: string[], negated: boolean): boolean {
    const shared = statements.map((statement) => roots.filter((root) => statement.roots.has(root)).length);
    const closest = statements[shared.indexOf(Math.max(...shared))];
    return closest?.negated !== negated;
  }

  /** A "Yes" claims whatever the visitor asked, so the source must bear out all of that. */
  function misanswers(sentence: string): boolean {
    const yes = saysYes(sentence);
    const asked = rootsOf(question);
    return yes !== undefined && (!asked.every(isKnown) || contradicts(asked, !yes));
  }

  const sentence = htmlToText(html);
  const roots = claimedRoots(sentence);
  const name = namesIn(sentence).find((name) => !rootsOf(name).every(isKnown));
  if (name) return invented(name);
  if (roots.filter(isKnown).length < roots.length / 2) return `“${sentence}” is not in the source.`;
  const isDoubtful = misanswers(sentence) || contradicts(roots, isNegated(sentence));
  return isDoubtful ? `“${sentence}” may contradict the source.` : undefined;
}
