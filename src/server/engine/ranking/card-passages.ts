import { toBlocks } from '../reading/blocks.ts';
import { type Passage, toPassages } from '../reading/passages.ts';
import { textOf } from '../reading/plain-text.ts';
import { type HtmlElement, isList, parseHtml, toHtml } from '../reading/tree.ts';

/** About a paragraph: long enough to make sense alone, short enough to be about one thing. */
const PASSAGE_CHARS = 600;
/** A card this short is about one thing, however it is laid out. */
const SHORT_CHARS = 200;
const FINISHED = /[.!。！]["”’)]?$/;

/** Parts a passage after each finished paragraph. Lines of hours or prices, and a list with its lead-in, stay together. */
function byParagraph(passage: Passage): Passage[] {
  const groups: HtmlElement[][] = [];
  for (const block of toBlocks(parseHtml(passage.html))) {
    const group = groups.at(-1);
    const text = textOf(group ?? []);
    if (group && (isList(block) || !FINISHED.test(text))) group.push(block);
    else groups.push([block]);
  }
  return groups.map((blocks) => ({ headings: passage.headings, html: toHtml(blocks), text: textOf(blocks) }));
}

function splitCard(detail: string): Passage[] {
  const passages = toPassages(detail, PASSAGE_CHARS);
  // In notes without sections each paragraph has a subject of its own, which a vector of several would blur.
  const isNotes = new Set(passages.map(({ headings }) => headings.join('\n'))).size === 1;
  return passages
    .flatMap((passage) => (isNotes && passage.text.length > SHORT_CHARS ? byParagraph(passage) : passage))
    .filter(({ text }) => text !== '');
}

export function splitCards(details: string[]): Passage[][] {
  return details.map(splitCard);
}
