import type { FaqSource } from '../../../contract/faqs.ts';
import { gatherEvidence, isBacked, isCheckable } from '../facts/evidence.ts';
import { type FaqText, flagText, statementsOfFaq } from '../facts/faq-text.ts';
import type { Statement } from '../facts/statements.ts';
import { remembered } from '../remembered.ts';
import { countShared, overlap, termSet } from '../text/term-sets.ts';
import { sortOf } from '../text/values/units.ts';
import { type CardChange, isRewritten, rewordedIn, saysOtherwise, squeeze } from './card-change.ts';
import { type Finding, isSure } from './finding.ts';
import { lostOriginFinder, type Origin } from './origin.ts';
import { clauseOf, isSameSubject, type Mention, mayBeSameSubject, subjectsOf } from './subject.ts';

export interface SourcedFaq extends FaqText {
  sources: FaqSource[];
  /** The places, among the card's old statements, of reworded ones that it may be speaking of. */
  related?: number[];
}

interface Traced extends Origin {
  said: Mention;
}

interface Reading {
  faq: SourcedFaq;
  statements: Statement[];
  /** The card's old statements that the FAQ quotes, each with that quote. */
  quoted: Map<Statement, string>;
  lostOriginOf(said: Mention): Origin | undefined;
}

const CONTACTS = ['email', 'phone', 'link'];
/** A sentence is this long before finding it in an answer shows that it was copied. */
const COPIED_CHARS = 25;
/** An answer with this many findings has to be written anew, and more would only cost time. */
export const MOST_FINDINGS = 50;

const termsIn = remembered(({ text }: Statement) => termSet(text));

function best<T>(items: T[], score: (item: T) => number): T | undefined {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;
}

/** "£18 an hour" promises no hour. */
function isRate({ statement, fact }: Mention): boolean {
  return statement.facts.some(({ end }) => end <= fact.start && fact.start - end <= 1);
}

/** Whether a fact that is no more than a turn of phrase or a bare number could still be the card's. */
function mayRestate(said: Mention, stated: Mention): boolean {
  const { kind, passing, details, claims } = said.fact;
  if (kind !== 'number') return !passing || !isRate(said);
  if (passing && claims[0]?.[0] === '1') return false;
  return stated.fact.kind === 'number' || (!passing && !details?.noun && sortOf(stated.fact) !== 'money');
}

function trace(change: CardChange, reading: Reading, said: Mention): Traced | undefined {
  const origin = reading.lostOriginOf(said);
  if (!origin) return undefined;
  const heir = change.lost.get(origin.stated.fact);
  const stillHolds =
    heir &&
    isBacked(said.fact, gatherEvidence([{ ...heir, implies: heir.kind === 'quantity' ? [] : heir.implies }]));
  return stillHolds ? undefined : { ...origin, said };
}

/** An answer may use a value twice. Its quote vouches only for the use that is most like the card's sentence. */
function isQuoted({ faq, quoted }: Reading, one: Traced, all: Traced[]): boolean {
  if (!quoted.has(one.stated.statement)) return false;
  if (CONTACTS.includes(one.said.fact.kind) || one.said.statement.text === one.stated.statement.text)
    return true;
  const source = termSet(one.stated.statement.text);
  const uses = all.filter(({ stated, said }) => stated.fact === one.stated.fact && !isAsked(faq, said));
  const shared = ({ said }: Traced): number => countShared(source, termSet(clauseOf(said)));
  const strangeness = ({ said }: Traced): number => termSet(clauseOf(said)).size;
  return isAsked(faq, one.said) || one === best(uses, (use) => shared(use) - strangeness(use) / 2);
}

function isAsked({ question }: SourcedFaq, said: Mention): boolean {
  return question.includes(said.statement.text);
}

function staleFact(change: CardChange, reading: Reading, one: Traced, all: Traced[]): Finding | undefined {
  const { said, stated, isClear } = one;
  const after = change.successors.get(stated.statement) ?? null;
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
  const isFirm = isClear && isCheckable(said.fact, change.oldEvidence);
  if (isFirm && isQuoted(reading, one, all)) return finding;
  // A card that merely stops mentioning a fact does not contradict an FAQ that never relied on it.
  if (!finding.quote && !isRewritten(change, stated.statement)) return undefined;
  if (!mayRestate(said, stated)) return undefined;

  const lookalike = { ...finding, lookalike: {} };
  // An FAQ that draws on another card may have the value from there.
  const hasOtherSource = reading.faq.sources.some(({ cardId }) => cardId !== change.card.id);
  if (!isFirm || !after || hasOtherSource) return lookalike;
  if (CONTACTS.includes(said.fact.kind) && !isBacked(said.fact, change.newEvidence)) return finding;
  // The new value may be the value of something else, too.
  if (said.fact.kind !== stated.fact.kind || saysOtherwise(stated.statement, after)) return lookalike;
  const subjects = subjectsOf(reading.faq.question, said, change.card.title, stated);
  if (isSameSubject(subjects)) return finding;
  return mayBeSameSubject(subjects) ? { ...finding, lookalike: { open: subjects } } : lookalike;
}

function staleFacts(change: CardChange, reading: Reading): Finding[] {
  const traced: Traced[] = [];
  for (const said of reading.statements.flatMap((statement) =>
    statement.facts.map((fact) => ({ statement, fact })),
  )) {
    const found = trace(change, reading, said);
    if (found && traced.push(found) === MOST_FINDINGS) break;
  }
  return traced.flatMap((one) => staleFact(change, reading, one, traced) ?? []);
}

/** The sentences that the FAQ quotes or copies, and that have been removed or reworded. */
function reliedOn(change: CardChange, { statements, quoted }: Reading): Statement[] {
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
  return rewordedIn(change).filter(isRelied).slice(0, MOST_FINDINGS);
}

function staleWording(change: CardChange, { faq, statements, quoted }: Reading, before: Statement): Finding {
  const own = termSet(before.text);
  const answer = statements.filter(({ text }) => !faq.question.includes(text));
  const said = best(answer, (statement) => overlap(own, termsIn(statement)))?.text ?? faq.question;
  const after = change.successors.get(before) ?? null;
  return { cardId: change.card.id, text: flagText(said), said, before, after, quote: quoted.get(before) };
}

/** What the FAQ says that held before the card changed, and no longer does or may not. */
export function findStale(change: CardChange, faq: SourcedFaq): Finding[] {
  const { related = [] } = faq;
  const quotes = faq.sources.filter(({ cardId }) => cardId === change.card.id).map(({ quote }) => quote);
  if (faq.answer === null || quotes.length + related.length + change.lost.size === 0) return [];
  const quoted = new Map(
    quotes.flatMap((quote) => change.quoted(quote).map((statement) => [statement, quote] as const)),
  );
  const reading: Reading = {
    faq,
    statements: statementsOfFaq(faq),
    quoted,
    lostOriginOf: lostOriginFinder(change, faq.question, quoted),
  };

  const facts = staleFacts(change, reading);
  const relied = (quotes.length > 0 ? reliedOn(change, reading) : [])
    .filter((before) => !facts.some((finding) => finding.before === before && isSure(finding)))
    .map((before) => staleWording(change, reading, before));
  const near = related
    .flatMap((place) => change.old[place] ?? [])
    .filter((before) => !facts.some((finding) => finding.before === before))
    .map((before) => ({ ...staleWording(change, reading, before), lookalike: {} }));
  return [...facts, ...relied, ...near];
}
