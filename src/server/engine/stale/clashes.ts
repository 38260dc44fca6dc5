import { escapeHtml } from '../../../contract/escape-html.ts';
import { readQuestion } from '../duplicates/question.ts';
import { readProse } from '../facts/prose.ts';
import { readStatements, withoutFacts } from '../facts/statements.ts';
import { groupBy } from '../group-by.ts';
import { countNegations, decisiveWords } from '../text/rewording.ts';
import { findContradictions, verdictOf } from './contradictions.ts';
import { hasOwnName, subjectTerms } from './subject.ts';

// Questions are compared by their words and synonyms. The models put "When do you open?" as near to "When do you
// close?" as to its own rewordings, and just such neighbours rightly have different answers.

interface Wording {
  question: string;
  answer: string;
}

/** What something is said of. */
interface Topic {
  /** What must be equal in two claims about one thing: the figures and small words that turn a question. */
  frame: string;
  /** Two claims that share one of these are about one thing. */
  subjects: string[];
}

/** What in an FAQ another could contradict. It is slow to read and small to keep. */
export interface Claims {
  /** Missing if the answer has neither a value nor a yes or no. */
  whole?: Topic;
  sentences: (Topic & { html: string })[];
}

export interface Published extends Wording {
  claims: Claims;
}

export interface Clash {
  /** Places in the list, the earlier first. */
  places: [number, number];
  /** What each says that the other contradicts. */
  disputed: string[][];
}

/** A whole answer, or one sentence of it. */
interface Claim extends Topic {
  place: number;
  html: string;
}

/** Many answers of one pattern are a list of different things, not a quarrel. */
const LARGEST_GROUP = 8;
/** A sentence with so many terms says what it is about without its question. */
const TELLING_TERMS = 2;

function keyOf(terms: Set<string>): string {
  return [...terms].sort().join(' ');
}

function frameOf(text: string): string {
  // The "may" that opens a question turns nothing.
  const turning = decisiveWords(text.replace(/^\S+/, ''));
  return [countNegations(text), ...turning, ...(text.match(/\d+|\b\p{Lu}$/gu) ?? [])].join(' ');
}

function claimsOf(faq: Wording): Claims {
  const prose = readProse(faq.answer);
  const stating = readStatements(prose).filter(({ facts }) =>
    facts.some(({ passing, kind }) => !passing && kind !== 'link'),
  );
  const asked = subjectTerms(faq.question);
  const { terms, signature } = readQuestion(faq.question);
  const sentences = stating.map((statement) => {
    const wording = `${statement.heading}\n${withoutFacts(statement)}`;
    const own = subjectTerms(wording);
    const standsAlone = own.size >= TELLING_TERMS && !hasOwnName(faq.question, own);
    const inContext = keyOf(new Set([...asked, ...own]));
    const subjects = [inContext && `${signature} ${inContext}`, standsAlone ? keyOf(own) : ''].filter(
      Boolean,
    );
    return { html: escapeHtml(statement.text), frame: frameOf(`${faq.question} ${wording}`), subjects };
  });
  const whole = { frame: `${signature} ${frameOf(faq.question)}`, subjects: [keyOf(terms)].filter(Boolean) };
  return { whole: stating.length > 0 || verdictOf(prose.text) ? whole : undefined, sentences };
}

export function readClaims(faqs: Wording[]): Claims[] {
  return faqs.map(claimsOf);
}

function* pairsAmong(claims: Claim[]): Generator<[Claim, Claim]> {
  for (const [at, other] of claims.entries())
    for (const one of claims.slice(0, at)) if (one.place !== other.place) yield [one, other];
}

function* pairsOnOneSubject(claims: Claim[]): Generator<[Claim, Claim]> {
  const groups = groupBy(claims, ({ frame, subjects }) => subjects.map((subject) => `${frame}\n${subject}`));
  for (const group of groups.values()) if (group.length <= LARGEST_GROUP) yield* pairsAmong(group);
}

/** The pairs of FAQs that give different values, or a yes and a no, for one thing. */
export function findClashes(faqs: Published[]): Clash[] {
  const whole = faqs.flatMap((faq, place) =>
    faq.claims.whole ? { ...faq.claims.whole, place, html: faq.answer } : [],
  );
  const sentences = faqs.flatMap((faq, place) =>
    faq.claims.sentences.map((sentence) => ({ ...sentence, place })),
  );
  const clashes = new Map<string, Clash>();

  for (const [one, other] of [...pairsOnOneSubject(whole), ...pairsOnOneSubject(sentences)]) {
    const places: Clash['places'] = [one.place, other.place];
    if (clashes.has(places.join())) continue;
    const disputed = findContradictions([one.html, other.html]);
    if (disputed.every((texts) => texts.length > 0)) clashes.set(places.join(), { places, disputed });
  }
  return [...clashes.values()];
}
