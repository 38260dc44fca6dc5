import { termSet } from '../text/term-sets.ts';
import type { Fact } from '../text/values/fact.ts';
import { findFacts } from '../text/values/find-facts.ts';
import { sortOf } from '../text/values/units.ts';
import { gatherEvidence, isBacked, isCheckable } from './evidence.ts';
import { readProse } from './prose.ts';
import { readStatements, type Statement, withoutFacts } from './statements.ts';

const BARE_CELL = /^[\d.,' –-]+$/;
const LABELLED_NUMBER = /^([^\t\n:]{1,80}): *([\d.,]*\d)\.? *$/gm;

/** Each way to read a bare number with a word of its label: 12 under "Price (EUR)" may be 12 EUR. */
function labelled(number: string, label: string): string[] {
  const words = label.match(/\p{L}+|[^\p{L}\p{N}\s(),]/gu)?.slice(0, 12) ?? [];
  return words.map((word, index) => `${number} ${word} ${words[index + 1] ?? ''}`);
}

/** Tables and forms name a unit once, in a column's or row's label. */
function factsWithLabels(text: string): Fact[] {
  const phrases = [...text.matchAll(LABELLED_NUMBER)].map(([, label = '', number = '']) =>
    labelled(number, label),
  );
  let header: string[] | undefined;
  for (const line of text.split('\n').filter(Boolean)) {
    const cells = line.split('\t').map((cell) => cell.trim());
    header = cells.length > 1 ? (header ?? cells) : undefined;
    for (const [column, cell] of cells.entries()) {
      if (header && BARE_CELL.test(cell)) phrases.push(labelled(cell, `${header[column]} ${cells[0]}`));
    }
  }
  return findFacts([...new Set(phrases.flat())].join('\n')).filter(({ kind }) => kind === 'quantity');
}

/** Fewer terms than this may be two different sentences by chance: "It costs $5." */
const TELLING_TERMS = 3;

/** The same for two sentences that differ in little but their facts. */
function frameOf(statement: Statement): string | undefined {
  const terms = statement.facts.length > 0 ? [...termSet(withoutFacts(statement))] : [];
  return terms.length >= TELLING_TERMS ? terms.sort().join(' ') : undefined;
}

/**
 * A card may say "30 days" of one thing and "60 days" of another. Where an answer repeats one of its sentences
 * with another fact of the same sort in it, the rest of the card is no excuse.
 */
function misplacedFacts(answer: Statement[], sources: Statement[]): Fact[] {
  const framed = answer.filter(frameOf);
  if (framed.length === 0) return [];
  const originals = new Map(
    framed.map((statement): [string | undefined, Fact[]] => [frameOf(statement), []]),
  );
  for (const source of sources) originals.get(frameOf(source))?.push(...source.facts);

  return framed.flatMap((statement) => {
    const stated = originals.get(frameOf(statement)) ?? [];
    const [evidence, own] = [gatherEvidence(stated), gatherEvidence(statement.facts)];
    const dropped = new Set(stated.filter((fact) => !fact.passing && !isBacked(fact, own)).map(sortOf));
    return statement.facts.filter(
      (fact) => !fact.passing && dropped.has(sortOf(fact)) && !isBacked(fact, evidence),
    );
  });
}

/**
 * The facts in an answer that none of the sources states, each as the answer writes it. Spelling doesn't
 * matter; the unit does.
 */
export function findUnsupported(answerHtml: string, sourcesHtml: string[]): string[] {
  const answer = readStatements(readProse(answerHtml));
  const facts = answer.flatMap((statement) => statement.facts);
  if (facts.length === 0) return [];
  const sources = sourcesHtml.map(readProse);
  const statements = sources.flatMap(readStatements);
  const evidence = gatherEvidence([
    ...statements.flatMap(({ facts }) => facts),
    ...sources.flatMap(({ text }) => factsWithLabels(text)),
  ]);
  const misplaced = new Set(misplacedFacts(answer, statements));
  const doubted = facts.filter(
    (fact) => misplaced.has(fact) || (isCheckable(fact, evidence) && !isBacked(fact, evidence)),
  );
  return [...new Set(doubted.map((fact) => fact.text))];
}
