import { joinLines, splitLines, toBlocks } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { keepTypedLines } from '../../reading/passages.ts';
import { textOf } from '../../reading/plain-text.ts';
import { toSections } from '../../reading/sections.ts';
import { element, type HtmlElement, isList, parseHtml, rawText } from '../../reading/tree.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { topicOfHeading } from './heading-topic.ts';
import { heldQuestion, isQuestion } from './held.ts';
import { countWords } from './part.ts';
import { SENTENCE_END } from './substance.ts';
import { withTypedLists } from './typed-lists.ts';

/** A heading with its own blocks and the headings under it. */
export interface Branch {
  heading: string;
  blocks: HtmlElement[];
  children: Branch[];
}

const HEADING = /^h[1-6]$/;
const TYPED_HEADING = /^\p{Lu}[\p{L}'’&/, -]{2,50}$/u;
const FIGURE = /^[$€£]?\d[\d.,]*\s?[%+k]*$/;
const MOST_RUN_IN_CHARS = 160;

/** A full stop marks a slogan, except in a house style that ends most headings with one. */
function withoutHouseStops(blocks: HtmlElement[]): HtmlElement[] {
  const headings = blocks.filter(({ tag }) => HEADING.test(tag));
  const stopped = new Set(headings.filter((block) => /^[^.]+\.$/.test(textOf([block]))));
  if (stopped.size < 2 || stopped.size * 2 <= headings.length) return blocks;
  return blocks.map((block) =>
    stopped.has(block) ? element(block.tag, [textOf([block]).slice(0, -1)]) : block,
  );
}

/** Designers set whole sentences as headings, and part a figure from its words. */
function asRunningText(blocks: HtmlElement[]): HtmlElement[] {
  const result: HtmlElement[] = [];
  for (const block of blocks) {
    const [text, before] = [textOf([block]), textOf(result.slice(-1))];
    const isSentence = !isQuestion(text) && countWords(text) > (SENTENCE_END.test(text) ? 7 : 13);
    if (FIGURE.test(before) && /^[\p{Ll}/]/u.test(text) && !isList(block))
      result.splice(-1, 1, element('p', [`${before} `, ...block.children]));
    else result.push(HEADING.test(block.tag) && isSentence ? element('p', [text]) : block);
  }
  return result;
}

/** A paragraph or list item that opens with a question and goes on to answer it. */
function separateQuestions(block: HtmlElement, book: Phrasebook): HtmlElement[] {
  const separate = (nodes: HtmlElement['children']): HtmlElement[] | undefined => {
    const raw = rawText(nodes);
    const end = sentenceBreaks(raw)[0];
    if (
      !end ||
      isQuestion(raw.trim()) ||
      end > MOST_RUN_IN_CHARS ||
      !heldQuestion(raw.slice(0, end).trim(), book)
    )
      return undefined;
    return cutAt(nodes, [end]).flatMap(toBlocks);
  };
  if (block.tag === 'p') return separate(block.children) ?? [block];
  if (block.tag !== 'ul' && block.tag !== 'ol') return [block];
  const items = block.children.map((item) => (typeof item === 'string' ? [] : separate(item.children)));
  return items.every((item) => item !== undefined) ? items.flat() : [block];
}

function isTypedHeading([before, line, next]: (HtmlElement | undefined)[], book: Phrasebook): boolean {
  const text = line?.tag === 'p' ? textOf([line]) : '';
  if (
    !next ||
    (text === text.toUpperCase() && !topicOfHeading(text, book)) ||
    HEADING.test(next.tag) ||
    !TYPED_HEADING.test(text) ||
    countWords(text) > 6
  )
    return false;
  if (before && (HEADING.test(before.tag) || isQuestion(textOf([before])))) return false;
  const following = textOf([next]);
  const followsSentence = !before || isList(before) || /[.!\d)]$/.test(textOf([before]));
  return (
    topicOfHeading(text, book) !== undefined ||
    (followsSentence && (isList(next) || (following.length > 40 && SENTENCE_END.test(following))))
  );
}

/** Headings that were typed or pasted as plain lines become bold ones. */
function withTypedHeadings(blocks: HtmlElement[], book: Phrasebook): HtmlElement[] {
  return blocks
    .flatMap((block) => {
      const [first, ...rest] = block.tag === 'p' ? splitLines(block) : [];
      if (!first || !isTypedHeading([undefined, first, rest[0]], book)) return [block];
      return [first, element('p', joinLines(rest))];
    })
    .map((block, at, all) =>
      isTypedHeading([all[at - 1], block, all[at + 1]], book)
        ? element('p', [element('strong', [textOf([block])])])
        : block,
    );
}

export function toBranches(title: string, html: string, book: Phrasebook): Branch {
  const written = withTypedLists(toBlocks(keepTypedLines(parseHtml(html))));
  const blocks = asRunningText(withoutHouseStops(written)).flatMap((block) => separateQuestions(block, book));
  const root: Branch = { heading: title, blocks: [], children: [] };
  for (const section of toSections(withTypedHeadings(blocks, book))) {
    let branch = root;
    section.headings.forEach((heading, depth) => {
      const last = branch.children.at(-1);
      const isNew =
        last?.heading !== heading ||
        (depth === section.headings.length - 1 &&
          last.blocks.length > 0 &&
          !section.blocks.every(({ tag }) => HEADING.test(tag)));
      if (isNew) branch.children.push({ heading, blocks: [], children: [] });
      branch = branch.children.at(-1) as Branch;
    });
    branch.blocks.push(...section.blocks);
  }
  return root;
}
