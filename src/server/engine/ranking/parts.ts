import { toBlocks } from '../reading/blocks.ts';
import { type Passage, toPassages } from '../reading/passages.ts';
import { htmlToText, textOf } from '../reading/plain-text.ts';
import { type HtmlElement, isList, parseHtml, toHtml } from '../reading/tree.ts';
import { isCaveat } from '../text/caveats.ts';
import { headerOf, isMarkedHeader, rowsOf, withRows } from './tables.ts';

/** A piece of a card or of a long answer that can be given as a reply. */
export interface Part extends Passage {
  /** The condition or warning that follows it, as HTML. */
  caveat?: string;
}

/** About a paragraph: long enough to make sense alone, short enough to be about one thing. */
const PASSAGE_CHARS = 600;
/** A card this short is about one thing, however it is laid out. */
const SHORT_CHARS = 200;
/** An answer up to this long, about 140 words, is given whole. */
const WHOLE_ANSWER_CHARS = 850;
const CAVEAT_CHARS = 250;
const FINISHED = /[.!。！]["”’)]?$/;

function blocksOf({ html }: Passage): HtmlElement[] {
  return toBlocks(parseHtml(html));
}

function withBlocks(passage: Passage, blocks: HtmlElement[]): Passage {
  return { headings: passage.headings, html: toHtml(blocks), text: textOf(blocks) };
}

/** Parts a passage after each finished paragraph. Lines of hours or prices, and a list with its lead-in, stay together. */
function byParagraph(passage: Passage): Passage[] {
  const groups: HtmlElement[][] = [];
  for (const block of blocksOf(passage)) {
    const group = groups.at(-1);
    const text = textOf(group ?? []);
    if (group && (isList(block) || !FINISHED.test(text))) group.push(block);
    else groups.push([block]);
  }
  return groups.map((blocks) => withBlocks(passage, blocks));
}

/** Each piece of a table that was cut gets the table's headings. */
function withTableHeadings(passages: Passage[]): Passage[] {
  let header: HtmlElement | undefined;
  return passages.map((passage) => {
    const [first, ...rest] = passage.html.includes('<table') ? blocksOf(passage) : [];
    const goesOn = header && passage.continued && first?.tag === 'table' && !isMarkedHeader(rowsOf(first)[0]);
    const blocks =
      header && first && goesOn ? [withRows(first, [header, ...rowsOf(first)]), ...rest] : undefined;
    const last = (blocks ?? [first, ...rest]).at(-1);
    header = last?.tag === 'table' ? headerOf(last) : undefined;
    return blocks ? withBlocks(passage, blocks) : passage;
  });
}

function withCaveats(passages: Passage[]): Part[] {
  return passages.map((passage, at) => {
    const next = passages[at + 1];
    if (next?.headings.join('\n') !== passage.headings.join('\n')) return passage;
    const opening = blocksOf(next).slice(0, 1);
    const text = textOf(opening);
    return text.length <= CAVEAT_CHARS && isCaveat(text) ? { ...passage, caveat: toHtml(opening) } : passage;
  });
}

function splitCard(detail: string): Part[] {
  const passages = withTableHeadings(toPassages(detail, PASSAGE_CHARS));
  // In notes without sections each paragraph has a subject of its own, which a vector of several would blur.
  const isNotes = new Set(passages.map(({ headings }) => headings.join('\n'))).size === 1;
  return withCaveats(
    passages
      .flatMap((passage) => (isNotes && passage.text.length > SHORT_CHARS ? byParagraph(passage) : passage))
      .filter(({ text }) => text !== ''),
  );
}

export function splitCards(details: string[]): Part[][] {
  return details.map(splitCard);
}

/** An FAQ's answer in one part, unless it is an article. */
export function splitAnswer(html: string): Part[] {
  const text = htmlToText(html);
  if (text.length <= WHOLE_ANSWER_CHARS) return [{ headings: [], html, text }];
  return withCaveats(withTableHeadings(toPassages(html, PASSAGE_CHARS)).filter((part) => part.text !== ''));
}
