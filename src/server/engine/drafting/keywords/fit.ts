import { toKeywords } from '../../../../contract/keywords.ts';
import { termSet } from '../../text/term-sets.ts';
import { contentTerms, fold, isStopWord, stem } from '../../text/words.ts';
import type { Topic, Topics } from './topics.ts';

/** An FAQ, or a passage that will give FAQs. All plain text. */
export interface Subject {
  question: string;
  text: string;
  tags: string[];
  /** The title of the card that it came from. */
  origin?: string;
}

/** How well each possible keyword suits a subject. */
export type Fit = Map<string, number>;

export const SCORE = { given: 20, inQuestion: 6, inOrigin: 3, word: 2.5, inText: 1, origin: 1 } as const;
const TEXT_CHARS = 1000;
const NEAR_SHARE = 0.6;
const MOST_MENTIONS = 4;

/** Words that many questions have, and that name nothing. */
export const NO_NAME = new Set(
  contentTerms(
    'accept add allow another available before buy change charge come different does find give happen include keep ' +
      'know long make many much need offer other possible provide question receive request sell send someone something ' +
      'start still take tell time use want work year month week bekommen brauchen dauert finden funktioniert gibt lange',
  ),
);

/** Prepares to judge many subjects against the common topics and the owner's `own` keywords. */
export function createFitter(topics: Topics, own: string[]): (subject: Subject) => Fit {
  const nameOf = ({ names }: Topic): string =>
    own.find((keyword) => names.includes(keyword)) ?? names[0] ?? '';
  const common = topics.common.map((topic) => ({
    name: nameOf(topic),
    cue: topic.cue,
    near: topics.common.filter(({ names }) => names[0] === topic.near).map(nameOf),
  }));
  const ownTerms = own.map((keyword) => ({ keyword, terms: contentTerms(keyword) }));
  // "glaze" and "glazes" are one keyword, spelt as it was first seen.
  const spellings = new Map(own.map((keyword) => [stem(fold(keyword)), keyword]));

  return ({ question, text, tags, origin = '' }) => {
    const fit: Fit = new Map();
    const offer = (keyword: string, score: number): void => {
      if (score > (fit.get(keyword) ?? 0)) fit.set(keyword, score);
    };
    const start = text.slice(0, TEXT_CHARS);
    const [asked, said, title] = [fold(question), fold(start), fold(origin)];

    for (const { name, cue, near } of common) {
      const mentions = Math.min(MOST_MENTIONS, said.match(cue)?.length ?? 0);
      const score =
        (asked.match(cue) ? SCORE.inQuestion : 0) +
        (title.match(cue) ? SCORE.inOrigin : 0) +
        mentions * SCORE.inText;
      offer(name, score);
      for (const other of near) offer(other, Math.min(SCORE.inQuestion, score * NEAR_SHARE));
    }
    if (own.length > 0) {
      const [askedTerms, saidTerms] = [termSet(question), termSet(`${origin} ${start}`)];
      for (const { keyword, terms } of ownTerms) {
        const isIn = (others: Set<string>): boolean =>
          terms.length > 0 && terms.every((term) => others.has(term));
        offer(
          keyword,
          (isIn(askedTerms) ? SCORE.inQuestion + MOST_MENTIONS : 0) + (isIn(saidTerms) ? SCORE.inOrigin : 0),
        );
      }
    }
    for (const tag of tags) offer(tag, tag === topics.other ? SCORE.inText / 2 : SCORE.given);

    for (const [word] of question
      .toLowerCase()
      .matchAll(/(?<![\p{L}'’])[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{4,24}(?![\p{L}'’])/gu)) {
      const root = stem(fold(word));
      if (isStopWord(fold(word)) || NO_NAME.has(root) || /(?:ed|ly)$/.test(word)) continue;
      if (!spellings.has(root)) spellings.set(root, word);
      if (fit.size === 0 || Math.max(...fit.values()) < SCORE.inQuestion)
        offer(spellings.get(root) ?? word, SCORE.word);
    }
    const [name, ...others] = toKeywords([origin]);
    if (name && others.length === 0 && name.length <= 24 && name.split(' ').length <= 2)
      offer(name, SCORE.origin);
    return fit;
  };
}
