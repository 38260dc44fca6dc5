import { type Evidence, gatherEvidence, isBacked } from '../facts/evidence.ts';
import { readProse } from '../facts/prose.ts';
import { readStatements, type Statement, withoutFacts } from '../facts/statements.ts';
import { groupBy } from '../group-by.ts';
import { collapseSpace } from '../reading/plain-text.ts';
import { remembered } from '../remembered.ts';
import { isReworded } from '../text/rewording.ts';
import type { Fact } from '../text/values/fact.ts';
import { type Alignment, align, wordingOf } from './align.ts';
import { lostFacts } from './lost-facts.ts';
import type { Mention } from './subject.ts';

/** A card's HTML at two times. It is empty while the card is deleted. */
export interface CardVersions {
  id: string;
  title: string;
  before: string;
  after: string;
}

export interface CardChange extends Alignment {
  card: CardVersions;
  old: Statement[];
  now: Statement[];
  /** The new text, as quotes are looked up in it. */
  text: string;
  /** The old facts that no longer hold, each with the one that took its place. */
  lost: Map<Fact, Fact | undefined>;
  oldEvidence: Evidence;
  newEvidence: Evidence;
  /** Where the old text states each canonical form. */
  mentions: Map<string, Mention[]>;
  /** The old statements that a quote touches, wherever it occurs. */
  quoted(quote: string): Statement[];
}

/** Quotes are compared without white space, which depends on how the HTML was read. */
export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

const MOST_PLACES = 20;

function quoteFinder(statements: Statement[]): (quote: string) => Statement[] {
  let text = '';
  const spans = statements.map((statement) => {
    const start = text.length;
    text += squeeze(statement.text);
    return { statement, start, end: text.length };
  });
  return (quote) => {
    const wanted = squeeze(quote);
    const places: number[] = [];
    for (
      let at = text.indexOf(wanted);
      wanted && at >= 0 && places.length < MOST_PLACES;
      at = text.indexOf(wanted, at + 1)
    )
      places.push(at);
    return spans
      .filter(({ start, end }) => places.some((at) => start < at + wanted.length && end > at))
      .map((span) => span.statement);
  };
}

export function mentionsIn(statements: Statement[]): Map<string, Mention[]> {
  const mentions = statements.flatMap((statement) => statement.facts.map((fact) => ({ statement, fact })));
  return groupBy(mentions, ({ fact }) => [...fact.claims.flat(), ...(fact.implies ?? [])]);
}

export function compareCard(card: CardVersions): CardChange {
  const [old, now] = [readStatements(readProse(card.before)), readStatements(readProse(card.after))];
  const alignment = align(old, now);
  const added = new Set(alignment.added);
  const places = new Map<Statement | undefined, number>(now.map((statement, index) => [statement, index]));
  const lost = new Map<Fact, Fact | undefined>();

  for (const statement of old) {
    const successor = alignment.successors.get(statement);
    if (successor && wordingOf(successor) === wordingOf(statement)) continue;
    // A sentence that was split in two may have left its fact to the other half.
    const place = places.get(successor) ?? -2;
    const halves = [now[place - 1], now[place + 1]].flatMap((half) =>
      half && added.has(half) ? half.facts : [],
    );
    for (const [fact, heir] of lostFacts(statement, successor))
      if (heir || !isBacked(fact, gatherEvidence(halves))) lost.set(fact, heir);
  }

  return {
    ...alignment,
    card,
    old,
    now,
    lost,
    text: squeeze(now.map((statement) => statement.text).join('')),
    oldEvidence: gatherEvidence(old.flatMap((statement) => statement.facts)),
    newEvidence: gatherEvidence(now.flatMap((statement) => statement.facts)),
    mentions: mentionsIn(old),
    quoted: quoteFinder(old),
  };
}

/** Whether a sentence says something else than it did, leaving its facts aside. */
export function saysOtherwise(before: Statement, after: Statement | null | undefined): boolean {
  return !after || isReworded(withoutFacts(before), withoutFacts(after));
}

/** The old sentences that are gone or say something else, leaving their facts aside. */
export const rewordedIn = remembered(({ old, now, successors }: CardChange) => {
  const kept = new Set(now.map(({ text }) => text));
  return old.filter(
    (before) =>
      before.text !== before.heading &&
      !kept.has(before.text) &&
      saysOtherwise(before, successors.get(before)),
  );
});

const extendedHeadings = remembered(({ added }: CardChange) => new Set(added.map(({ heading }) => heading)));

/** False for a sentence that is gone with nothing new under its heading. */
export function isRewritten(change: CardChange, before: Statement): boolean {
  return change.successors.has(before) || extendedHeadings(change).has(before.heading);
}

/** A quote in the card's new wording, or undefined if nothing is left of it. */
export function requote(change: CardChange, quote: string): string | undefined {
  if (change.text.includes(squeeze(quote))) return quote;
  const places = change.quoted(quote).flatMap((statement) => {
    const successor = change.successors.get(statement);
    return successor ? change.now.indexOf(successor) : [];
  });
  const [first, last] = [Math.min(...places), Math.max(...places)];
  if (places.length === 0) return undefined;
  const isScattered = last - first > places.length + 2;
  const kept = change.now.slice(first, (isScattered ? first : last) + 1);
  return collapseSpace(
    kept
      .map((statement) => statement.text)
      .join('\n')
      .replace(/(?<=[。！？])\n/g, ''),
  ).slice(0, 20_000);
}
