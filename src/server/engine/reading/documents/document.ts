import { storable } from '../../../../contract/fields.ts';
import { LIMITS } from '../../../../contract/limits.ts';
import { decodeHtml } from '../decode.ts';
import { describeLeftOut } from '../left-out.ts';
import { collapseSpace, textOf } from '../plain-text.ts';
import { tooMuchText, unreadable } from '../refusals.ts';
import { type Format, formatOf, type Source } from '../source.ts';
import { element, parseHtml, toHtml } from '../tree.ts';
import { cardText, showsNothing } from '../web/main-text.ts';
import { parsePage, type WebPage } from '../web/page.ts';
import { tidy } from '../web/tidy.ts';
import { titleOf } from '../web/title.ts';
import { withoutTracking } from '../web/tracking.ts';
import { findAll, lineOf, prose } from '../web/walk.ts';
import { readPdf } from './pdf/pdf.ts';
import { textToPage } from './text.ts';
import { readWord } from './word/word.ts';

export interface ReadDocument {
  title: string;
  html: string;
  /** A line for each paragraph, heading, list item and table row. */
  text: string;
  /** What was passed over and why, in sentences. */
  leftOut: string[];
}

/** Every kind of document is read as a web page, so that one set of rules serves them all. */
export async function toPage(source: Source, format: Format): Promise<WebPage> {
  const { bytes, url, contentType } = source;
  if (format === 'html') return parsePage(decodeHtml(bytes, contentType), url);
  if (format === 'pdf' || format === 'docx') {
    const { html, leftOut } = await (format === 'pdf' ? readPdf(bytes) : readWord(bytes));
    return { ...parsePage(html, url), leftOut };
  }
  return textToPage(source, format === 'markdown');
}

export function noText({ hasScripts }: WebPage, { url }: Source): Error {
  if (!hasScripts) return unreadable(`This ${url ? 'page' : 'file'} is empty: it holds no text.`);
  return unreadable(
    'This page holds no text until JavaScript builds it in a browser. Please open it and paste its text, or save it from the browser and upload that file.',
  );
}

/** A page or file as the text of a card. */
export async function readDocument(source: Source): Promise<ReadDocument> {
  const format = formatOf(source);
  if (format === 'xlsx' || format === 'csv' || format === 'json') {
    throw unreadable(
      'A card is made from a PDF, DOCX, Markdown, HTML or text file. For a list of questions, use Import under My FAQs.',
    );
  }
  // Even in UTF-16, such a file has more text than a card may.
  if ((format === 'text' || format === 'markdown') && source.bytes.length > 2 * LIMITS.cardBytes)
    throw tooMuchText();

  const page = await toPage(source, format);
  if (prose(page.body) > LIMITS.cardBytes) throw tooMuchText();
  const blocks = format === 'html' ? cardText(page) : tidy(page.body.children, page);
  const text = storable(textOf(blocks));
  if (!text || showsNothing(page)) throw noText(page, source);
  const html = storable(toHtml(blocks));
  if (Buffer.byteLength(html) > LIMITS.cardBytes) throw tooMuchText();

  // Among several headings of the top level, the first names a chapter and not the document.
  const [top, second] = blocks.filter(({ tag }) => tag === 'h1');
  const heading = top && top === blocks[0] && !second ? lineOf(top) : '';
  const title =
    (format === 'html' ? titleOf(page) : page.title) ||
    heading ||
    source.name.replace(/\.\w+$/, '') ||
    (source.url ? new URL(source.url).host : '');
  return {
    title: storable(collapseSpace(title).slice(0, LIMITS.titleChars)),
    html,
    text,
    leftOut: describeLeftOut(page.leftOut),
  };
}

/** What a text says and where its links lead, whatever its markup and spacing. */
export function gistOf(html: string): { words: string; links: string } {
  const nodes = parseHtml(html);
  const targets = findAll(element('div', nodes), ({ tag }) => tag === 'a').map(
    ({ attributes: { href = '' } }) => href,
  );
  return {
    words: textOf(nodes).replace(/\s+/g, ''),
    links: [...new Set(targets.map((href) => (URL.canParse(href) ? withoutTracking(href) : href)))].join(' '),
  };
}
