import { LIMITS } from '../../../contract/limits.ts';

/** Visitors write in any language, whichever the site offers, so the script decides first. Thai ends on no mark. */
const MARKS_BY_SCRIPT: [RegExp, string][] = [
  [/\p{sc=Arabic}/u, '؟'],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u, '？'],
  [/\p{sc=Greek}{2}/u, ';'],
  [/\p{sc=Thai}/u, ''],
];
/** The last dot of "9 a.m." stays. */
const ENDING = /(?:[\s?？؟!！。,;:…]|(?<!\.\p{L})\.)+$/u;
/** A word such as "iPhone" keeps its spelling. */
const FIRST_LETTER = /(?<=^[\p{Pi}\p{Ps}"'¿¡]*)\p{Ll}(?!\p{Lu})/u;

function withMarks(words: string, language: string): string {
  const mark = MARKS_BY_SCRIPT.find(([script]) => script.test(words))?.[1];
  if (mark !== undefined) return words + mark;
  if (language === 'fr') return `${words} ?`;
  return language === 'es' && !words.includes('¿') ? `¿${words}?` : `${words}?`;
}

/** What a visitor typed, with the capital and the question mark that an FAQ in that language has. */
export function asQuestion(typed: string, language = 'en'): string {
  const words = typed.trim().replace(ENDING, '');
  if (!words) return typed;
  // In "Do you deliver? Thanks", the question has ended already.
  const hasEnded = /[?？؟]/.test(words) && !/[?？؟]\s*$/.test(typed);
  const marked = hasEnded ? typed.trim() : withMarks(words, language);
  const spelled = language === 'en' ? marked.replace(/(?<=\s)i(?=[\s'’?])/g, 'I') : marked;
  // Greek's own rule is for words in capitals, and would drop the accent.
  const locale = language === 'el' ? 'en' : language;
  const question = spelled.replace(FIRST_LETTER, (letter) => letter.toLocaleUpperCase(locale));
  return question.length > LIMITS.questionChars ? typed : question;
}

/** Whether two wordings differ only in case, spaces and punctuation. */
export function isSameWording(one: string, other: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[\p{P}\s]/gu, '');
  return bare(one) === bare(other);
}
