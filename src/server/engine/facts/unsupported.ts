import { gatherEvidence, isBacked, isCheckable } from './evidence.ts';
import type { Fact } from './fact.ts';
import { factsOfHtml, factsOfProse, findFacts } from './find-facts.ts';
import { readProse } from './prose.ts';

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

function factsOfSource(html: string): Fact[] {
  const prose = readProse(html);
  return [...factsOfProse(prose), ...factsWithLabels(prose.text)];
}

/**
 * The facts in an answer that none of the sources states, each as the answer writes it. Spelling doesn't
 * matter; the unit does.
 */
export function findUnsupported(answerHtml: string, sourcesHtml: string[]): string[] {
  const facts = factsOfHtml(answerHtml);
  if (facts.length === 0) return [];
  const evidence = gatherEvidence(sourcesHtml.flatMap(factsOfSource));
  const doubted = facts.filter((fact) => isCheckable(fact, evidence) && !isBacked(fact, evidence));
  return [...new Set(doubted.map((fact) => fact.text))];
}
