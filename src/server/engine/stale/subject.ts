import { type Statement, withoutFacts } from '../facts/statements.ts';
import { WORDS } from '../languages/words.ts';
import { countShared, termSet } from '../text/term-sets.ts';
import type { Fact } from '../text/values/fact.ts';
import { sortOf } from '../text/values/units.ts';
import { contentTerms, stem, wordsOf } from '../text/words.ts';

const AROUND_VALUES = termSet(
  Object.values(WORDS)
    .map(({ aroundValues }) => aroundValues)
    .join(' '),
);
/** A text without stops is one endless sentence, and words further off than this say nothing about a fact. */
const REACH_CHARS = 500;
const CLAUSE_BREAK = /[,;，、] ?|\t/;
const NAME = /(?<=[\p{Ll},] )\p{Lu}\p{L}+/gu;

export interface Mention {
  statement: Statement;
  fact: Fact;
}

/** What an FAQ and a card each say around one value, without any values. */
export interface Subjects {
  question: string;
  said: string;
  /** The heading that the card's sentence stands under. */
  heading: string;
  title: string;
  stated: string;
  /** One of the two sentences has a second value of the sort, so its words may be about that one. */
  isCrowded: boolean;
}

function textAround({ statement, fact }: Mention, from: number, to: number): string {
  const facts = statement.facts
    .filter(({ start, end }) => start >= from && end <= to)
    .map((other) => ({
      ...other,
      passing: other.passing && other !== fact && other.kind !== 'quantity',
      start: other.start - from,
      end: other.end - from,
    }));
  return withoutFacts({ text: statement.text.slice(from, to), facts });
}

function sentenceOf(mention: Mention): string {
  return textAround(mention, Math.max(0, mention.fact.start - REACH_CHARS), mention.fact.end + REACH_CHARS);
}

/** The words between the commas or cells on either side of a value. */
export function clauseOf({ statement: { text }, fact }: Mention): string {
  const before = text.slice(Math.max(0, fact.start - REACH_CHARS), fact.start).split(CLAUSE_BREAK);
  const after = text.slice(fact.end, fact.end + REACH_CHARS).split(CLAUSE_BREAK);
  return `${before.at(-1)} ${after[0]}`;
}

function hasRival({ statement, fact }: Mention): boolean {
  return statement.facts.some(
    (other) => other !== fact && !other.passing && !other.href && sortOf(other) === sortOf(fact),
  );
}

export function subjectsOf(question: string, said: Mention, title: string, stated: Mention): Subjects {
  const isAsked = question.includes(said.statement.text);
  return {
    question: isAsked ? '' : question,
    said: sentenceOf(said),
    heading: stated.statement.heading,
    title,
    stated: sentenceOf(stated),
    isCrowded: hasRival(said) || hasRival(stated),
  };
}

/** The terms that say what a text is about, in their order. */
export function subjectTerms(text: string): Set<string> {
  return new Set(contentTerms(text).filter((term) => !AROUND_VALUES.has(term)));
}

export function hasOwnName(text: string, others: Set<string>): boolean {
  return [...subjectTerms(text.match(NAME)?.join(' ') ?? '')].some((name) => !others.has(name));
}

/** The terms of the FAQ, and those of the card's sentence with what it stands under. */
function termsOf({ question, said, heading, title, stated }: Subjects): [Set<string>, Set<string>] {
  return [subjectTerms(`${question}\n${said}`), subjectTerms(`${title}\n${heading}\n${stated}`)];
}

/** Whether the words alone leave no doubt: the FAQ names what the card names, and nothing besides. */
export function isSameSubject(subjects: Subjects): boolean {
  const [faq, card] = termsOf(subjects);
  if (faq.size === 0 || countShared(faq, card) < faq.size) return false;
  const own = [...subjectTerms(subjects.stated)];
  // "Postage is $5" leaves it to its heading to say whether for orders or for returns.
  const { heading, title } = subjects;
  const label = subjectTerms(own.length === 0 ? heading || title : title.includes(heading) ? '' : heading);
  if (own.length < 2 && label.size > 0 && countShared(label, faq) === 0) return false;
  const named = subjects.isCrowded ? own : own.slice(0, 1);
  return named.every((term) => faq.has(term)) && !hasOwnName(subjects.stated, faq);
}

/** "Express delivery", where the other text has only "delivery". */
function narrows(text: string, own: Set<string>, others: Set<string>): boolean {
  return text.split(/[^\p{L}\p{M}\p{N} '’-]/u).some((phrase) => {
    const terms = wordsOf(phrase).map(stem);
    const isShared = (term = ''): boolean => own.has(term) && others.has(term);
    return terms.some(
      (term, at) =>
        own.has(term) && !others.has(term) && (isShared(terms[at - 1]) || isShared(terms[at + 1])),
    );
  });
}

/** Whether a text differs from one with the other terms in a way that models overlook: by a name, or as a special case. */
function standsApart(text: string, others: Set<string>): boolean {
  return hasOwnName(text, others) || narrows(text, subjectTerms(text), others);
}

/** Whether the words leave the question to the models. */
export function mayBeSameSubject(subjects: Subjects): boolean {
  const [faq, card] = termsOf(subjects);
  const { question, said, stated, isCrowded } = subjects;
  return !isCrowded && !standsApart(`${question}\n${said}`, card) && !hasOwnName(stated, faq);
}

/** Whether the FAQ's sentence brings in no subject of its own, so that its question says what the value is of. */
export function answersItsQuestion({ question, said, heading, stated }: Subjects): boolean {
  const [own, known] = [subjectTerms(said), subjectTerms(`${question}\n${heading}\n${stated}`)];
  return question !== '' && countShared(own, known) === own.size;
}
