import { splitLines, toBlocks } from '../../reading/blocks.ts';
import type { Passage } from '../../reading/passages.ts';
import { textOf } from '../../reading/plain-text.ts';
import { element, type HtmlElement, isList, parseHtml } from '../../reading/tree.ts';
import { keyOf } from '../../text/wording.ts';
import type { Part } from './finding.ts';
import { isTopic } from './from-heading.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';

const TYPED_HEADING = /^\p{Lu}[\p{L}'’&/ -]{2,44}:?$/u;

/** A passage's text is bounded but its markup is not, and parsing more than this would stall the server. */
const MAX_HTML_CHARS = 40_000;

/** Splits a passage at headings that were typed or pasted as plain lines. */
export function toParts(title: string, passage: Passage, phrasebook: Phrasebook | undefined): Part[] {
  const trail = [title, ...passage.headings].filter(
    (heading, index, all) => heading.trim() && keyOf(heading) !== keyOf(all[index - 1] ?? ''),
  );
  const blocks = blocksOf(passage).flatMap((block) => {
    const lines = block.tag === 'p' ? splitLines(block) : [];
    return lines.some((line, index) => isTypedHeading(line, lines[index + 1], phrasebook)) ? lines : [block];
  });

  const parts: Part[] = [{ trail, blocks: [] }];
  blocks.forEach((block, index) => {
    if (passage.headings.length > 0 || !isTypedHeading(block, blocks[index + 1], phrasebook)) {
      parts.at(-1)?.blocks.push(block);
      return;
    }
    const heading = textOf([block]);
    parts.push({ trail: keyOf(heading) === keyOf(title) ? trail : [...trail, heading], blocks: [] });
  });
  return parts;
}

function blocksOf({ html, text }: Passage): HtmlElement[] {
  return html.length <= MAX_HTML_CHARS
    ? toBlocks(parseHtml(html))
    : text.split('\n').map((line) => element('p', [line]));
}

function isTypedHeading(
  block: HtmlElement,
  next: HtmlElement | undefined,
  phrasebook: Phrasebook | undefined,
): boolean {
  const line = block.tag === 'p' && block.size < 50 ? textOf([block]) : '';
  if (!next || !TYPED_HEADING.test(line)) return false;
  const headsProse = !line.endsWith(':') && !isList(next) && next.size > 40 && textOf([next]).endsWith('.');
  return headsProse || (phrasebook !== undefined && isTopic(line, phrasebook));
}
