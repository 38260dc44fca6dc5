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
/** One such word turns a true sentence into a promise that the owner never made. */
const PROMISES = [
  'free, complimentary, kostenlos, kostenlose, kostenloser, gratis, gratuit, gratuite, gratuito, gratuita, 無料, 免费, مجاني, مجانا',
  'guarantee, guaranteed, garantiert, garanti, garantizado, garantido',
  'unlimited, unbegrenzt, illimité, ilimitado',
  'always, anytime, any time, immer, jederzeit, toujours, siempre, sempre',
  'worldwide, everywhere, anywhere, weltweit, partout',
].map(anyPhrase);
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

function isNegated(sentence: string): boolean {
  return holds(spaced(sentence), NEGATIONS);
}

/** Whether a reply holds anything of the source. Courtesies alone pass every other check. */
export function drawsOn(html: string, source: Source): boolean {
  const known = new Set(rootsOf(`${source.title} ${htmlToText(source.html)}`));
  return claimedRoots(htmlToText(html)).some((root) => known.has(root));
}

/**
 * Why a sentence may not reach the visitor, in words for the owner. Undefined if it may. The checks are strict,
 * because a false alarm costs little: the visitor then gets the owner's own words.
 */
export function findObjection(html: string, source: Source, question: string): string | undefined {
  const text = htmlToText(source.html);
  const [first = '', ...rest] = splitSentences(text);
  // "No." says nothing without the question that it answers.
  const statements = [`${source.title} ${first}`, ...rest].map((sentence) => ({
    roots: new Set(rootsOf(sentence)),
    negated: isNegated(sentence),
  }));
  const whole = spaced(`${source.title} ${text}`);
  const isKnown = (root: string): boolean => statements.some(({ roots }) => roots.has(root));

  function contradicts(roots: string[], negated: boolean): boolean {
    const shared = statements.map((statement) => roots.filter((root) => statement.roots.has(root)).length);
    const closest = statements[shared.indexOf(Math.max(...shared))];
    return closest?.negated !== negated;
  }

  /** A "Yes" claims whatever the visitor asked, so the source must bear out all of that. */
  function misanswers(sentence: string): boolean {
    const [yes, no] = [YES, NO].map((words) => spaced(sentence).search(words) === 0);
    const asked = rootsOf(question);
    return Boolean(yes || no) && (!asked.every(isKnown) || contradicts(asked, !yes));
  }

  const sentence = htmlToText(html);
  const roots = claimedRoots(sentence);
  const [invented] = [
    ...findUnsupported(html, [escapeHtml(source.title), source.html]),
    ...(sentence.match(NAME) ?? []).filter((name) => !rootsOf(name).every(isKnown)),
    ...PROMISES.flatMap((words) => (holds(whole, words) ? [] : (spaced(sentence).match(words) ?? []))),
  ];
  if (invented) return `It said “${invented}”, which the source does not.`;
  if (roots.filter(isKnown).length < roots.length / 2) return `“${sentence}” is not in the source.`;
  const isDoubtful = misanswers(sentence) || contradicts(roots, isNegated(sentence));
  return isDoubtful ? `“${sentence}” may contradict the source.` : undefined;
}
