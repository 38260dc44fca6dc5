import { CLAUSE_WORDS } from '../languages/clause-words.ts';
import { collapseSpace } from '../reading/plain-text.ts';
import { countNegations } from '../text/rewording.ts';
import { termSet } from '../text/term-sets.ts';
import type { Fact } from '../text/values/fact.ts';
import { blankOut, findFacts } from '../text/values/find-facts.ts';
import { sortOf } from '../text/values/units.ts';
import { isSameFact } from './evidence.ts';
import { readProse } from './prose.ts';
import { readStatements, type Statement } from './statements.ts';

/** A statement, taken apart into what it says of what. */
export interface Sentence {
  /** As it is written. */
  written: string;
  /** So that it can be read alone: a table's row has the names of its columns in it. */
  text: string;
  heading: string;
  facts: Fact[];
  terms: Set<string>;
  clauses: Clause[];
}

export interface Clause {
  facts: Fact[];
  terms: Set<string>;
  negated: boolean;
}

const listed = (list: 'joining' | 'measuring'): string =>
  Object.values(CLAUSE_WORDS)
    .map((words) => words[list])
    .join(' ');
const CLAUSE_END = new RegExp(`[,;] |[，；]| (?:${listed('joining').replaceAll(' ', '|')}) `, 'g');
const MEASURING = termSet(listed('measuring'));
/** Enough to tell words apart, and to take "assess" and "assessment" for one. */
const ROOT_LETTERS = 6;

export function rootsOf(text: string): Set<string> {
  const terms = [...termSet(text.replace(/\w+n['’]t\b/g, ''))].filter(
    (term) => !MEASURING.has(term) && countNegations(term) === 0,
  );
  return new Set(terms.map((term) => term.slice(0, ROOT_LETTERS)));
}

function toSentence({ text: written, heading }: Statement, text: string): Sentence {
  const facts = findFacts(text).filter((fact) => !fact.passing || fact.kind === 'quantity');
  const wording = blankOut(text, facts, '\0');
  const ends = [...wording.matchAll(CLAUSE_END)].map((found) => found.index + found[0].length);
  const clauses = [...ends, text.length].map((end, at) => {
    const start = ends[at - 1] ?? 0;
    const words = wording.slice(start, end).replace(CLAUSE_END, ' ');
    return {
      facts: facts.filter((fact) => fact.start >= start && fact.start < end),
      terms: rootsOf(words),
      negated: countNegations(words) > 0,
    };
  });
  return {
    written,
    text,
    heading,
    facts,
    terms: new Set(clauses.flatMap(({ terms }) => [...terms])),
    clauses,
  };
}

/** Questions and the header rows of tables state nothing, and are left out. */
export function readSentences(html: string): Sentence[] {
  let header: string[] | undefined;
  return readStatements(readProse(html)).flatMap((statement) => {
    const cells = statement.text.split('\t').map(collapseSpace);
    if (cells.length !== header?.length) header = undefined;
    if (cells.length > 1 && !header && statement.facts.length === 0) header = cells;
    if (header === cells || /[?？]$/.test(statement.text)) return [];
    const labelled = cells.map((cell, column) => (header?.[column] ? `${header[column]}: ${cell}` : cell));
    return toSentence(statement, labelled.join(', '));
  });
}

/** Another price for a price, another day for a day. */
export function isRival(one: Fact, other: Fact): boolean {
  return sortOf(one) === sortOf(other) && !isSameFact(one, other);
}

/** What a sentence gives a value for: its terms, but for the clauses that give another. */
export function subjectOf(fact: Fact, { clauses }: Sentence): Set<string> {
  const own = clauses.filter(
    ({ facts }) => facts.includes(fact) || !facts.some((other) => isRival(fact, other)),
  );
  return new Set(own.flatMap(({ terms }) => [...terms]));
}

/** Without those that it denies: "not on Sunday" agrees with "on Monday". */
export function assertedFacts({ clauses }: Sentence): Fact[] {
  return clauses.flatMap(({ facts, negated }) => (negated ? [] : facts));
}
