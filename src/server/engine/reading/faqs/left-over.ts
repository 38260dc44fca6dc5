import { formatCount } from '../../../../contract/limits.ts';
import { htmlToText, textOf } from '../plain-text.ts';
import type { HtmlElement } from '../tree.ts';
import { findAll, headingRank, lineOf } from '../web/walk.ts';
import { type FoundFaq, quoted } from './found.ts';

/** A title, a table's header or a page's number is not worth a warning. */
const FEWEST_WORDS = 5;
const NAMED_PLACES = 5;

function wordsIn(line: string): string[] {
  return line.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu) ?? [];
}

/** Takes the items out of the tally as far as it has them, and counts those. */
function take(tally: Map<string, number>, items: string[]): number {
  return items.filter((item) => (tally.get(item) ?? 0) > 0 && tally.set(item, (tally.get(item) ?? 0) - 1))
    .length;
}

function tallyOf(items: string[]): Map<string, number> {
  const tally = new Map<string, number>();
  for (const item of items) tally.set(item, (tally.get(item) ?? 0) + 1);
  return tally;
}

/** A warning on the text of a document that is in none of the FAQs found in it, if there is any. */
export function describeLeftOver(body: HtmlElement, found: FoundFaq[]): string[] {
  const taken = found.flatMap(({ question, answer }) => [question, ...htmlToText(answer).split('\n')]);
  const headings = new Set(findAll(body, (node) => headingRank(node) > 0).map(lineOf));
  let heading = '';
  const lines = textOf([body])
    .split('\n')
    .map((text) => {
      if (headings.has(text)) heading = text;
      return { text, place: heading || text };
    });

  // Most lines arrive whole. The others were cut into question and answer, so their words are looked for.
  const wholeLines = tallyOf(taken);
  const unmatched = lines.filter(({ text }) => take(wholeLines, [text]) === 0 && !headings.has(text));
  const words = tallyOf([...wholeLines].flatMap(([text, count]) => wordsIn(`${text} `.repeat(count))));
  const lost = unmatched.filter(({ text }) => take(words, wordsIn(text)) < wordsIn(text).length / 2);
  const count = lost.reduce((sum, { text }) => sum + wordsIn(text).length, 0);
  if (count < FEWEST_WORDS) return [];

  const places = [...new Set(lost.map(({ place }) => place))];
  const named = `${places.slice(0, NAMED_PLACES).map(quoted).join(', ')}${places.length > NAMED_PLACES ? ' and more' : ''}`;
  return [
    `About ${formatCount(count)} words answer no question and were left out, at ${named}. To keep an article whole, move it in as a ZIP archive.`,
  ];
}
