import type { FaqSource } from '../../../contract/faqs.ts';
import { gatherEvidence, isBacked, isCheckable } from '../facts/evidence.ts';
import type { Fact } from '../facts/fact.ts';
import { type FaqText, flagText, statementsOfFaq } from '../facts/faq-text.ts';
import { findFacts } from '../facts/find-facts.ts';
import { isReworded } from '../facts/rewording.ts';
import { type Statement, withoutFacts } from '../facts/statements.ts';
import { countShared, overlap, termSet } from '../ranking/term-sets.ts';
import { type CardChange, squeeze } from './card-change.ts';
import type { Finding } from './finding.ts';
import { isSameSubject, type Mention, subjectsOf } from './subject.ts';

export interface SourcedFaq extends FaqText {
  sources: FaqSource[];
}

interface Reading {
  faq: SourcedFaq;
  statements: Statement[];
  /** The card's old statements that the FAQ quotes, each with that quote. */
  quoted: Map<Statement, string>;
}

const CONTACTS = ['email', 'phone', 'link'];
/** A sentence is this long before finding it in an answer shows that it was copied. */
const COPIED_CHARS = 25;
/** A price list may state one amount thousands of times. */
const SHORTLIST = 10;

function best<T>(items: T[], score: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;
}

function wordsNear({ statement: { text }, fact }: Mention): Set<string> {
  return termSet(
    `${text.slice(Math.max(0, fact.start - 24), fact.start)} ${text.slice(fact.end, fact.end + 16)}`,
  );
}

/** The place in the old card that a fact of the FAQ came from. A card may say "30 days" about several things. */
function originOf(change: CardChange, { faq, quoted }: Reading, said: Mention): Mention | undefined {
  const forms = said.fact.claims.flat();
  const candidates = [...new Set(forms.flatMap((form) => change.mentions.get(form) ?? []))].filter(
    ({ fact }) => isBacked({ ...said.fact, claims: [forms] }, gatherEvidence([fact])),
  );
  if (!candidates.some(({ fact }) => change.lost.has(fact))) return undefined;
  const whole = candidates.filter(({ fact }) => isBacked(said.fact, gatherEvidence([fact])));
  // Half of a range is another fact, unless it stands in the very sentence that the FAQ quotes.
  const possible = whole.length > 0 ? whole : candidates.filter(({ statement }) => quoted.has(statement));
  const [asked, written, near] = [termSet(faq.question), termSet(said.statement.text), wordsNear(said)];
  const scored = possible.map((stated) => {
    const { text, heading } = stated.statement;
    const score =
      Number(squeeze(text) === squeeze(said.statement.text)) * 4 +
      Number(quoted.has(stated.statement)) * 3 +
      overlap(written, termSet(text)) +
      overlap(asked, termSet(`${heading} ${text}`)) +
      overlap(near, wordsNear(stated)) / 2;
    return { stated, score };
  });
  const shortlist = scored.sort((a, b) => b.score - a.score).slice(0, SHORTLIST);
  const subjectScore = (stated: Mention): number =>
    Number(isSameSubject(subjectsOf(faq.question, said, change.card.title, stated)) ?? 0.5) * 2;
  return best(shortlist, ({ stated, score }) => score + subjectScore(stated))?.stated;
}

function isQuotedElsewhere(change: CardChange, { sources }: SourcedFaq, fact: Fact): boolean {
  const others = sources.filter(({ cardId }) => cardId !== change.card.id);
  return isBacked(fact, gatherEvidence(others.flatMap(({ quote }) => findFacts(quote))));
}

function staleFact(change: CardChange, reading: Reading, said: Mention): Finding | undefined {
  const stated = isCheckable(said.fact, change.oldEvidence) ? originOf(change, reading, said) : undefined;
  if (!stated || !change.lost.has(stated.fact)) return undefined;
  const after = change.successors.get(stated.statement) ?? null;
  const heir = change.lost.get(stated.fact);
  if (
    heir &&
    isBacked(said.fact, gatherEvidence([{ ...heir, implies: heir.kind === 'quantity' ? [] : heir.implies }]))
  )
    return undefined;

  const finding: Finding = {
    cardId: change.card.id,
    text: flagText(said.fact.text),
    said: said.statement.text,
    before: stated.statement,
    after,
    fact: {
      stated: stated.statement.facts.indexOf(stated.fact),
      said: said.statement.facts.indexOf(said.fact),
    },
    quote: reading.quoted.get(stated.statement),
  };
  if (reading.quoted.has(stated.statement)) return finding;

  // A card that merely stops mentioning a fact does not contradict an FAQ that never relied on it.
  if ((!after && reading.quoted.size === 0) || isQuotedElsewhere(change, reading.faq, said.fact))
    return undefined;
  if (CONTACTS.includes(said.fact.kind) && !isBacked(said.fact, change.newEvidence)) return finding;
  if (said.fact.kind === 'number' && stated.fact.kind !== 'number') return undefined;
  const subjects = subjectsOf(reading.faq.question, said, change.card.title, stated);
  const isSame = isSameSubject(subjects);
  return isSame === false ? undefined : { ...finding, doubt: isSame ? undefined : subjects };
}

/** Whether a sentence says something else than it did, leaving its facts aside. */
export function saysOtherwise(before: Statement, after: Statement | null | undefined): boolean {
  return !after || isReworded(withoutFacts(before), withoutFacts(after));
}

/** The sentences that the FAQ quotes or copies, and that have been removed or reworded. */
function staleWording(change: CardChange, { faq, statements, quoted }: Reading): Finding[] {
  const written = squeeze(statements.map(({ text }) => text).join(''));
  const isCopied = ({ text }: Statement): boolean =>
    text.length >= COPIED_CHARS && written.includes(squeeze(text));
  const terms = termSet(statements.map(({ text }) => text).join(' '));
  const drawnOn = (statement: Statement): number => {
    const own = termSet(statement.text);
    return countShared(own, terms) / (own.size || 1);
  };
  // A quote may run over several sentences, of which the answer uses only some.
  const main = best(
    [...quoted.keys()].filter(({ text, heading }) => text !== heading),
    drawnOn,
  );
  const relied = change.old.filter(
    (statement) =>
      statement.text !== statement.heading &&
      (statement === main || isCopied(statement) || (quoted.has(statement) && drawnOn(statement) >= 0.6)),
  );
  const answer = statements.filter(({ text }) => !faq.question.includes(text));

  return relied.flatMap((before) => {
    const after = change.successors.get(before) ?? null;
    if (!saysOtherwise(before, after) || change.now.some(({ text }) => text === before.text)) return [];
    const own = termSet(before.text);
    const said = best(answer, ({ text }) => overlap(own, termSet(text)))?.text ?? faq.question;
    return { cardId: change.card.id, text: flagText(said), said, before, after, quote: quoted.get(before) };
  });
}

/** What the FAQ says that held before the card changed, and no longer does. */
export function findStale(change: CardChange, faq: SourcedFaq): Finding[] {
  const quotes = faq.sources.filter(({ cardId }) => cardId === change.card.id).map(({ quote }) => quote);
  // An FAQ that came from other cards stands or falls with those.
  const mayBeConcerned = quotes.length > 0 || (faq.sources.length === 0 && change.lost.size > 0);
  if (faq.answer === null || !mayBeConcerned) return [];
  const statements = statementsOfFaq(faq);
  const quoted = new Map(
    quotes.flatMap((quote) => change.quoted(quote).map((statement) => [statement, quote] as const)),
  );
  const reading = { faq, statements, quoted };

  const facts = statements.flatMap((statement) =>
    statement.facts.flatMap((fact) => staleFact(change, reading, { statement, fact }) ?? []),
  );
  const wording = quotes.length > 0 ? staleWording(change, reading) : [];
  return [
    ...facts,
    ...wording.filter(({ before }) => !facts.some((finding) => finding.before === before && !finding.doubt)),
  ];
}
