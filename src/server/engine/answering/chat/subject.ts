import { contentTerms } from '../../text/words.ts';
import { ASKING, FILLERS, PREPOSITIONS, PRONOUNS } from './asking-words.ts';
import { spaced } from './phrases.ts';

export interface Word {
  text: string;
  start: number;
  end: number;
  /** Whether it says what the question is about. */
  names: boolean;
}

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });
const NAMING_NOTHING = [ASKING, FILLERS, PREPOSITIONS, PRONOUNS];
/** Japanese writes its particles and endings in this script. */
const PARTICLE = /^\p{sc=Hiragana}+$/u;

export function isOneOf(word: Pick<Word, 'text'> | undefined, phrases: RegExp): boolean {
  return word !== undefined && spaced(word.text).replace(phrases, '').trim() === '';
}

/** For short texts only: the segmenter takes quadratic time on Node 20. */
export function toWords(text: string): Word[] {
  const segments = [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike);
  return segments.map(({ segment, index }, at) => {
    // "How often" and 多少钱 ask as a whole, though "often" and 钱 alone would name something.
    const forms = [
      segment,
      `${segments[at - 1]?.segment} ${segment}`,
      `${segment} ${segments[at + 1]?.segment}`,
    ];
    const asks = forms.some((form) => NAMING_NOTHING.some((phrases) => isOneOf({ text: form }, phrases)));
    const names = !asks && !PARTICLE.test(segment) && contentTerms(segment).length > 0;
    return { text: segment, start: index, end: index + segment.length, names };
  });
}

/** From the first word that names something to the last: "gift wrapping" in "Do you offer gift wrapping?". */
export function subjectOf(question: string): string {
  const naming = toWords(question).filter((word) => word.names);
  return question.slice(naming[0]?.start ?? 0, naming.at(-1)?.end ?? 0);
}

export function replaced(text: string, first: Word, last: Word, by: string): string {
  return (text.slice(0, first.start) + by + text.slice(last.end)).replace(/ {2,}/g, ' ');
}

/** What follows the longest of the phrases that the text opens with. Undefined if it opens with none. */
export function afterOpening(text: string, phrases: RegExp): string | undefined {
  const opening = toWords(text).findLast(({ end }) => isOneOf({ text: text.slice(0, end) }, phrases));
  return opening && text.slice(opening.end).replace(/^[\s,、，]+/, '');
}
