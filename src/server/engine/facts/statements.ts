import { collapseSpace } from '../reading/plain-text.ts';
import { sentenceBreaks } from '../text/sentences.ts';
import type { Fact, Span } from '../text/values/fact.ts';
import { blankOut } from '../text/values/find-facts.ts';
import type { Prose } from './prose.ts';
import { factsOfProse } from './prose.ts';

/** A sentence, list item or table row. The offsets of its facts count from its own start. */
export interface Statement {
  text: string;
  /** The heading that it stands under. */
  heading: string;
  facts: Fact[];
}

export interface PlacedStatement extends Statement, Span {}

const LONGEST_SENTENCE = 2000;
/** Comparing two statements compares each fact of one with each of the other. */
const MOST_FACTS = 50;

/** Text that runs on without a full stop is cut at its commas, which stay where they are when it is edited. */
function withPauses(text: string, breaks: number[]): number[] {
  return [...breaks, text.length].flatMap((end, index) => {
    const start = breaks[index - 1] ?? 0;
    const pauses =
      end - start > LONGEST_SENTENCE ? [...text.slice(start, end).matchAll(/[,;] |[，、]/g)] : [];
    return [...pauses.map((pause) => start + pause.index + pause[0].length), end];
  });
}

/** A run of figures with neither full stops nor commas is cut between two of them. */
function withCuts(ends: number[], facts: Fact[]): number[] {
  const cuts: number[] = [];
  let [sentence, count, reach] = [0, 0, 0];
  for (const { start, end } of facts) {
    for (; start >= (ends[sentence] ?? Number.POSITIVE_INFINITY); sentence++) count = 0;
    if (count >= MOST_FACTS && start >= reach) {
      cuts.push(start);
      count = 0;
    }
    count++;
    reach = Math.max(reach, end);
  }
  return [...ends, ...cuts].sort((a, b) => a - b);
}

export function readStatements(prose: Prose): PlacedStatement[] {
  const { text, headings } = prose;
  const facts = factsOfProse(prose);
  // The full stop in "5. März" or "Dec. 24" ends no sentence.
  const outsideFacts = blankOut(
    text,
    facts.filter((fact) => !fact.href),
    '\0',
  );
  const ends = withPauses(text, sentenceBreaks(text)).filter((at) => outsideFacts[at - 1] !== '\0');
  const statements: PlacedStatement[] = [];
  let [from, nextFact, nextHeading, heading] = [0, 0, 0, ''];

  for (const end of new Set(withCuts([...ends, text.length], facts))) {
    const sentence = text.slice(from, end);
    const start = end - sentence.trimStart().length;
    from = end;
    if (start === end) continue;
    for (let span = headings[nextHeading]; span && span.start <= start; span = headings[++nextHeading])
      heading = collapseSpace(text.slice(span.start, span.end)).slice(0, 200);
    const own: Fact[] = [];
    for (let fact = facts[nextFact]; fact && fact.start < end; fact = facts[++nextFact])
      own.push({ ...fact, start: Math.max(0, fact.start - start), end: fact.end - start });
    statements.push({ text: sentence.trim(), heading, facts: own, start, end });
  }
  return statements;
}

/** The wording around the facts that can be doubted. */
export function withoutFacts({ text, facts }: Pick<Statement, 'text' | 'facts'>): string {
  const firm = facts.filter((fact) => !fact.href && (!fact.passing || fact.details?.noun));
  return collapseSpace(blankOut(text, firm));
}
