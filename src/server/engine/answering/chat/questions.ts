import { splitSentences } from '../../text/sentences.ts';
import { QUESTION_STARTS } from './asking-words.ts';
import { spaced } from './phrases.ts';
import { readSmallTalk } from './small-talk.ts';

/** Typed in haste, the next question starts in lower case, or without a space. */
const AFTER_QUESTION_MARK = /(?<=[?？؟])(?:\s+(?=[^?？؟!])|(?=[\p{L}¿])(?![^\s=]*=))/u;
const JOINT = /(?:,? (?:and also|and|also|plus|und|et|y|e)|[,;]) ¿?| و(?=هل|كم|كيف|متى|أين)/giu;
const LEAD_IN = /^(?:and also|also|plus|by the way|btw|außerdem|además)[, ]+/i;
const QUESTION_MARK = /[?？؟][!\s]*$/;

function startsAsking(text: string): boolean {
  return spaced(text).search(QUESTION_STARTS) === 0;
}

function asks(sentence: string): boolean {
  return QUESTION_MARK.test(sentence) || startsAsking(sentence.replace(LEAD_IN, ''));
}

/** "When and where is it?" stays whole: a half of one or two small words asks nothing. */
function halvesOf(sentence: string): string[] {
  for (const { index, 0: joint } of sentence.matchAll(JOINT)) {
    const [first, rest] = [sentence.slice(0, index), sentence.slice(index + joint.length)];
    const opening = spaced(first);
    const isWhole = opening.split(' ').length > 2 || opening.replace(QUESTION_STARTS, '').trim().length > 4;
    // Before a bare comma may stand a condition: "When I order today, is it there by Friday?".
    const firstAsks = /\p{L}/u.test(joint)
      ? startsAsking(first) || (QUESTION_MARK.test(rest) && /-vous\b|^¿|^\S+en Sie /.test(first))
      : startsAsking(first) &&
        !/^(?:when|quand|cuando|quando) (?!(?:do|does|is|are|can|will)\b)/.test(spaced(first));
    if (isWhole && (firstAsks || joint === ' و') && startsAsking(rest))
      return [`${first}?`, ...halvesOf(rest)];
  }
  return [sentence];
}

/**
 * The questions in a message, or the message alone. A sentence that only tells something goes with the question
 * after it, or with the last.
 */
export function splitQuestions(message: string): string[] {
  const sentences = message
    .split(AFTER_QUESTION_MARK)
    .flatMap(splitSentences)
    .filter((sentence) => /\p{L}/u.test(sentence) && !readSmallTalk(sentence, 'en'));
  const questions: string[] = [];
  let told = '';
  for (const sentence of sentences) {
    if (asks(sentence)) {
      const [first, ...others] = halvesOf(sentence.replace(LEAD_IN, ''));
      questions.push(told + first, ...others);
      told = '';
    } else told += `${sentence} `;
  }
  if (questions.length < 2) return [message];
  return [...new Set(questions.with(-1, `${questions.at(-1)} ${told}`.trim()))];
}
