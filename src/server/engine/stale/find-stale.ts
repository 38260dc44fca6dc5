import type { FaqSource } from '../../../contract/faqs.ts';
import { type Evidence, gatherEvidence, isBacked, isCheckable } from '../facts/evidence.ts';
import { type FaqText, flagText, statementsOfFaq } from '../facts/faq-text.ts';
import { type Statement, withoutFacts } from '../facts/statements.ts';
import { remembered } from '../remembered.ts';
import { isReworded } from '../text/rewording.ts';
import { countShared, overlap, termSet } from '../text/term-sets.ts';
import { findFacts } from '../text/values/find-facts.ts';
import { type CardChange, squeeze } from './card-change.ts';
import type { Finding } from './finding.ts';
import { lostOriginFinder } from './origin.ts';
import { isSameSubject, type Mention, subjectsOf } from './subject.ts';

export interface SourcedFaq extends FaqText {
  sources: FaqSource[];
}

interface Reading {
  faq: SourcedFaq;
  statements: Statement[];
  /** The card's old statements that the FAQ quotes, each with that quote. */
  quoted: Map<Statement, string>;
  lostOriginOf(said: Mention): Mention | undefined;
  /** What the FAQ quotes from other cards. */
  elsewhere(): Evidence;
}

const CONTACTS = ['email', 'phone', 'link'];
/** A sentence is this long before finding it in an answer shows that it was copied. */
const COPIED_CHARS = 25;
/** An answer with this many findings has to be written anew, and more would only cost time. */
export const MOST_FINDINGS = 50;

function best<T>(items: T[], score: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;
}

function staleFact(change: CardChange, reading: Reading, said: Mention): Finding | undefined {
  const stated = isCheckable(said.fact, change.oldEvidence) ? reading.lostOriginOf(said) : undefined;
  if (!stated) return undefined;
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
  if ((!after && reading.quoted.size === 0) || isBacked(said.fact, reading.elsewhere())) return undefined;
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

const rewordedIn = remembered(({ old, now, successors }: CardChange) => {
  const kept = new Set(now.map(({ text }) => text));
  return old.filter(
    (before) =>
      before.text !== before.heading &&
      !kept.has(before.text) &&
      saysOtherwise(before, successors.get(before)),
  );
});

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
  const isRelied = (statement: Statement): boolean =>
    statement === main || isCopied(statement) || (quoted.has(statement) && drawnOn(statement) >= 0.6);
  const relied = rewordedIn(change).filter(isRelied).slice(0, MOST_FINDINGS);
  if (relied.length === 0) return [];
  const answer = statements
    .filter(({ text }) => !faq.question.includes(text))
    .map(({ text }) => ({ text, terms: termSet(text) }));

  return relied.map((before) => {
    const after = change.successors.get(before) ?? null;
    const own = termSet(before.text);
    const said = best(answer, ({ terms }) => overlap(own, terms))?.text ?? faq.question;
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
  const others = faq.sources.filter(({ cardId }) => cardId !== change.card.id);
  let elsewhere: Evidence | undefined;
  const reading: Reading = {
    faq,
    statements,
    quoted,
    lostOriginOf: lostOriginFinder(change, faq.question, quoted),
    elsewhere: () => (elsewhere ??= gatherEvidence(others.flatMap(({ quote }) => findFacts(quote)))),
  };

  const facts: Finding[] = [];
  for (const said of statements.flatMap((statement) =>
    statement.facts.map((fact) => ({ statement, fact })),
  )) {
    const finding = staleFact(change, reading, said);
    if (finding && facts.push(finding) === MOST_FINDINGS) break;
  }
  const wording = quotes.length > 0 ? staleWording(change, reading) : [];
  return [
    ...facts,
    ...wording.filter(({ before }) => !facts.some((finding) => finding.before === before && !finding.doubt)),
  ];
}
