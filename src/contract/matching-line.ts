import { fold, splitAtMatches, termsOf } from './highlight.ts';

/** Characters before a match and in all. A phone shows about two such lines. */
const [LEAD, LINE] = [30, 100];

/** The stretch of an answer that best shows the words searched for, if it has any that the question lacks. */
export function matchingLine(question: string, blocks: string[], query: string): string | undefined {
  const all = termsOf(query);
  // Beside longer words, "the" and "you" tell nothing.
  const telling = all.filter((term) => term.length > 3 || all.length < 3 || /[^a-z]/.test(term));
  const terms = telling.filter((term) => !splitAtMatches(question, term)[1]);
  let best: string | undefined;
  let most = 0;
  for (const block of blocks) {
    const found = terms.filter((term) => fold(block).includes(term) && splitAtMatches(block, term)[1]);
    if (found.join('').length <= most) continue;
    most = found.join('').length;
    const [longest = ''] = found.sort((a, b) => b.length - a.length);
    const start = Math.max(0, (splitAtMatches(block, longest)[0]?.length ?? 0) - LEAD);
    best = block.slice(start, start + LINE);
    if (start > 0) best = best.replace(/^(?:\S{0,15} )?/, '…');
    if (start + LINE < block.length) best = best.replace(/(?: \S{0,15})?$/, '…');
  }
  return best;
}

/** What a search result shows below its question: that stretch of the answer's text, or else its start. */
export function excerptOf(question: string, text: string, query: string): string {
  const start = text.slice(0, LINE + 1).replaceAll('\n', ' ');
  return (
    matchingLine(question, text.split('\n'), query) ??
    (start.length > LINE ? start.replace(/(?: \S{0,15}|.)$/u, '…') : start)
  );
}
