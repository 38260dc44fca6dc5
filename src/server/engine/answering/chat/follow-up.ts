import type { Models } from '../../models/models.ts';
import { dot } from '../../models/vectors.ts';
import { termSet } from '../../text/term-sets.ts';
import { findFacts } from '../../text/values/find-facts.ts';
import { sortOf } from '../../text/values/units.ts';
import { capitalise } from '../../text/wording.ts';
import { contentTerms } from '../../text/words.ts';
import {
  ALSO_ARTICLES,
  ASKING,
  ASKING_FOR,
  CARRYING_OVER,
  CHOOSING,
  EMPTY_PRONOUNS,
  IN_FULL,
  LINKING_VERBS,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_STARTS,
  THE_BUSINESS,
} from './asking-words.ts';
import { FREE } from './check.ts';
import { holds, spaced } from './phrases.ts';
import { afterOpening, isOneOf, replaced, subjectOf, toWords, type Word } from './subject.ts';

/** A question that stands alone, and what an "it" after it would mean. */
export interface Asked {
  question: string;
  subject?: string;
}

export interface FollowUp extends Asked {
  /** The message may as well open a new subject, as "What about parking?" does. */
  mayStandAlone: boolean;
  /** The terms that it brings in. */
  news: string[];
}

const LONGEST_CHARS = 80;
/** Two words this close in meaning are of one kind, as cats and dogs are. */
const SAME_KIND = 0.3;
/** "For children" adds to a question more often than it replaces a word, so that word must be closer. */
const SURELY_SAME_KIND = 0.45;

/** "Is it free?" after "Do you offer gift wrapping?" asks "Is gift wrapping free?". */
function pointBack(message: string, earlier: Asked): FollowUp | undefined {
  const subject = earlier.subject ?? subjectOf(earlier.question);
  if (!subject) return undefined;
  const text = spaced(message);
  const words = toWords(message);
  const naming = words.filter((word) => word.names);
  const pronoun = words.find(
    (word, at) =>
      isOneOf(word, PRONOUNS) &&
      (!isOneOf(word, ALSO_ARTICLES) ||
        !words[at + 1]?.names ||
        (isOneOf(words[at - 1], LINKING_VERBS) && at + 2 === words.length)),
  );
  const form = (question: string): FollowUp => ({
    question,
    subject,
    mayStandAlone: naming.length > 1,
    news: naming.flatMap(({ text }) => contentTerms(text)),
  });

  const pattern = Object.hasOwn(IN_FULL, text) && IN_FULL[text];
  if (pattern) return form(pattern.replace('{}', () => subject));
  if (pronoun && !EMPTY_PRONOUNS.test(text)) {
    // In "My parcel is late, where is it?" the message has said what "it" is.
    const isOwn = naming.filter((word) => word.start < pronoun.start).length > 1;
    return isOwn ? undefined : form(capitalise(replaced(message, pronoun, pronoun, subject)));
  }
  const chooses = words.length === 2 && isOneOf(words[0], CHOOSING);
  const asksForSide = naming.length === 0 && holds(text, ASKING) && !holds(text, THE_BUSINESS);
  return chooses || asksForSide ? form(`${capitalise(subject)}: ${message}`) : undefined;
}

function kindOf({ text, start }: Word): string | undefined {
  return findFacts(text)[0]?.kind ?? (start > 0 && /^\p{Lu}/u.test(text) ? 'name' : undefined);
}

/** The word of the earlier question that the new one is most like, if any is of its kind. */
async function counterpart(
  news: Word,
  candidates: Word[],
  least: number,
  { embed }: Models,
): Promise<Word | undefined> {
  const kind = kindOf(news);
  const alike = candidates.filter((word) => kind && kindOf(word) === kind);
  if (alike.length === 1) return alike[0];
  const [own, ...vectors] = (await embed([news, ...candidates].map(({ text }) => text))) ?? [];
  const closeness = own ? vectors.map((vector) => dot(own, vector)) : [];
  const best = Math.max(...closeness);
  return best >= least ? candidates[closeness.indexOf(best)] : alike.at(-1);
}

/** "What about Mexico?" after "Do you ship to Canada?" asks "Do you ship to Mexico?". */
async function carryOver(rest: string, { question }: Asked, models: Models): Promise<FollowUp | undefined> {
  const phrase = rest.replace(/(?:呢|は)?[\s?？؟.!]*$/, '');
  const own = toWords(` ${phrase}`);
  const words = toWords(question);
  const naming = words.filter((word) => word.names).slice(-8);
  const [first, last] = [own.find((word) => word.names), naming.at(-1)];
  if (!first || !last) return undefined;
  const form = (question: string, mayStandAlone = false): FollowUp => ({
    question,
    mayStandAlone,
    news: contentTerms(phrase),
  });

  const isJoined = isOneOf(own[0], PREPOSITIONS);
  const like = await counterpart(first, naming, isJoined ? SURELY_SAME_KIND : SAME_KIND, models);
  const before = (word: Word): Word[] => words.slice(0, words.indexOf(word));
  // A name of several words goes whole: "New York", "gift wrapping".
  const startOfRun = (word: Word): Word =>
    words[before(word).findLastIndex(({ names }) => !names) + 1] ?? word;
  if (!isJoined) {
    const start = like && kindOf(like) !== 'name' ? like : startOfRun(like ?? last);
    // The run may begin with the verb, as in "Do you allow dogs?", and the question needs that.
    const from = isOneOf(before(start).at(-1), THE_BUSINESS) ? (like ?? last) : start;
    return form(replaced(question, from, like ?? last, phrase), !like);
  }

  const same = words.findLast((word) => spaced(word.text) === spaced(own[0]?.text ?? ''));
  const target = like ?? (same && last.start > same.start ? last : undefined);
  const preposition =
    target &&
    before(startOfRun(target))
      .slice(-2)
      .find((word) => isOneOf(word, PREPOSITIONS));
  if (target && preposition) return form(replaced(question, preposition, target, phrase));
  const kept = target ? replaced(question, target, target, '') : question;
  return form(`${kept.replace(/[\s?？؟.!]*$/, '')} ${phrase}?`);
}

/**
 * The question that a message asks when it is read with the one before. Undefined where it needs none: being short
 * is not enough, so "Capital of Peru?" follows nothing.
 */
export async function readFollowUp(
  message: string,
  earlier: Asked,
  models: Models,
): Promise<FollowUp | undefined> {
  if (message.length > LONGEST_CHARS) return undefined;
  const rest = afterOpening(message, CARRYING_OVER);
  const pointed = pointBack(rest ?? message, earlier);
  if (pointed) return pointed;
  const text = spaced(rest ?? message);
  const isFragment = text.search(QUESTION_STARTS) !== 0 && !holds(text, THE_BUSINESS);
  const isBrief = text.search(PREPOSITIONS) === 0 && text.split(' ').length <= 3;
  return isFragment && (rest || isBrief) ? carryOver(rest ?? message, earlier, models) : undefined;
}

/**
 * What a text has of what a follow-up brings in: the sort of value that "How much?" asks for, one of its words, or
 * nothing. Undefined where it brings in neither, as "Why?" does, or the text may be on another subject.
 */
export function sharedWith(
  text: string,
  { question, subject = '', news }: FollowUp,
): 'value' | 'word' | 'nothing' | undefined {
  const named = termSet(text);
  if (news.length > 0) return news.some((term) => named.has(term)) ? 'word' : 'nothing';
  const [sort] = Object.entries(ASKING_FOR).find(([, phrases]) => holds(spaced(question), phrases)) ?? [];
  if (!sort) return undefined;
  // After "What about Peru?" has missed, Canada's price is not the one asked for.
  const isOnSubject = contentTerms(subject).every((term) => named.has(term));
  if (findFacts(text).some((fact) => sortOf(fact) === sort)) return isOnSubject ? 'value' : undefined;
  return sort === 'money' && holds(spaced(text), FREE) ? 'word' : 'nothing';
}
