import { readProse } from '../facts/prose.ts';
import { readStatements, type Statement, withoutFacts } from '../facts/statements.ts';
import { countShared, termSet } from '../text/term-sets.ts';
import { saysOtherwise } from './card-change.ts';
import { lostFacts } from './lost-facts.ts';
import { subjectTerms } from './subject.ts';

/** A source whose answer was voted down, and that has been edited since. */
export interface Edited {
  asked: string;
  /** The questions, or the heading, that it now stands under. */
  wordings: string[];
  /** What it said then and what it says now, as HTML. */
  before: string;
  after: string;
}

/** Each sentence is held against each of the other text. */
const MOST_SENTENCES = 100;

function sentencesOf(html: string): Statement[] {
  return readStatements(readProse(html)).slice(0, MOST_SENTENCES);
}

function saysNoMore(sentence: Statement, earlier: Statement): boolean {
  const countValues = ({ facts }: Statement): number => facts.filter(({ passing }) => !passing).length;
  return countValues(sentence) <= countValues(earlier) && !saysOtherwise(earlier, sentence);
}

/**
 * Whether the edit bears on the question. A corrected typo or a new price leaves an answer the one that was rejected,
 * and so does news on another subject where the visitor asked for more than the source is about.
 */
export function answersAnew({ asked, wordings, before, after }: Edited): boolean {
  const [old, now] = [sentencesOf(before), sentencesOf(after)];
  const predecessors = now.map((sentence) => old.filter((earlier) => saysNoMore(sentence, earlier)));
  const news = now.filter((_, at) => predecessors[at]?.length === 0);

  const subject = termSet(wordings.join('\n'));
  const beyond = new Set([...termSet(asked)].filter((term) => !subject.has(term)));
  if (beyond.size > 0)
    return 2 * countShared(beyond, termSet(news.map(({ text }) => text).join('\n'))) >= beyond.size;
  if (news.length > 0) return true;

  // "Shipping costs $12" says nothing but its value, so another value is another answer.
  const said = subjectTerms(now.map(withoutFacts).join('\n'));
  return (
    countShared(said, subject) === said.size &&
    now.some((sentence, at) => predecessors[at]?.every((earlier) => lostFacts(earlier, sentence).size > 0))
  );
}
