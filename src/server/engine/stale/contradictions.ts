import { gatherEvidence, isBacked } from '../facts/evidence.ts';
import { factsOfProse, readProse } from '../facts/prose.ts';
import type { Fact } from '../text/values/fact.ts';
import { sortOf } from '../text/values/units.ts';

const VERDICT = /^\s*(?:(yes|ja|oui|s[ií]|sim)|no|nein|non|não|nee)(?=[,.!]|\s*$| [-–—])/iu;

interface Verdict {
  text: string;
  isYes: boolean;
}

interface Answer {
  facts: Fact[];
  verdict?: Verdict;
}

/** The yes or no that an answer opens with. */
export function verdictOf(text: string): Verdict | undefined {
  const [word, yes] = VERDICT.exec(text) ?? [];
  return word ? { text: word.trim(), isYes: Boolean(yes) } : undefined;
}

function readAnswer(html: string): Answer {
  const prose = readProse(html);
  // Two answers may well link to different pages.
  return {
    facts: factsOfProse(prose).filter(({ kind }) => kind !== 'link'),
    verdict: verdictOf(prose.text),
  };
}

function factsOnlyIn(one: Answer, other: Answer): Fact[] {
  const evidence = gatherEvidence(other.facts);
  return one.facts.filter((fact) => !fact.passing && !isBacked(fact, evidence));
}

/** An answer that merely says more does not disagree: each must have a fact of one sort that the other lacks. */
function disputed(one: Answer, other: Answer): string[] {
  const topic = (fact: Fact): string =>
    fact.kind === 'number' ? `number ${fact.details?.noun}` : sortOf(fact);
  const rivals = new Set(factsOnlyIn(other, one).map(topic));
  const texts = factsOnlyIn(one, other)
    .filter((fact) => rivals.has(topic(fact)))
    .map((fact) => fact.text);
  const { verdict } = one;
  return verdict && other.verdict?.isYes === !verdict.isYes ? [verdict.text, ...texts] : texts;
}

/** For each of several answers to one question, its facts that another of them contradicts. */
export function findContradictions(answersHtml: string[]): string[][] {
  const answers = answersHtml.map(readAnswer);
  return answers.map((one) => [
    ...new Set(answers.flatMap((other) => (other === one ? [] : disputed(one, other)))),
  ]);
}
