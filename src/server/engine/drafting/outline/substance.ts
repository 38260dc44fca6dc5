import { splitLines } from '../../reading/blocks.ts';
import { textOf } from '../../reading/plain-text.ts';
import {
  element,
  type HtmlElement,
  type HtmlNode,
  isList,
  sizeOf,
  withChildren,
} from '../../reading/tree.ts';
import { findValues } from '../../text/values/kinds.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { isQuestion } from './held.ts';
import { countWords } from './part.ts';
import { endsWithColon, linksIn, sentencesOf } from './stand-alone.ts';

export const SENTENCE_END = /[.!?。！？؟]["”’»)*]?$/;
const QUOTED = /^["“„«].{40,}["”“»](?:\s*[–—-].{2,40})?$/s;
const SHOUTED = /^\p{Lu}\P{Ll}+!$/u;
/** So many short lines in a row are a list that was typed without bullets. */
const FEWEST_ITEMS = 3;
const LINE_WORDS = 8;

/** Counts what a customer could act on: values, rules, names and things listed. Self-praise counts against it. */
export function substanceOf(text: string, book: Phrasebook): number {
  const count = (pattern: RegExp, most: number): number => Math.min(most, text.match(pattern)?.length ?? 0);
  const isTitleCase = count(/(?<= )\p{Lu}/gu, 100) * 2 > countWords(text);
  return (
    2 * count(/\d[\d.,:]*|@/g, 4) +
    Math.min(4, book.count('terms', text)) +
    count(/, [^,.]{2,30}(?=,)|\n/g, 6) +
    (book.language === 'de' || isTitleCase ? 0 : count(/(?<=\p{Ll},? )\p{Lu}/gu, 4) / 2) -
    book.count('praise', text) -
    book.count('virtues', text) / 2
  );
}

/** A question to the reader, a cheer or a call to action. */
function isPatter(sentence: string, book: Phrasebook): boolean {
  // A form marks the questions that have to be answered.
  if (isQuestion(sentence.replace(/\s?\*$/, ''))) return true;
  const words = countWords(sentence);
  if (words > LINE_WORDS && SHOUTED.test(sentence)) return true;
  const hasFigure = /[\d@]/.test(sentence);
  if (book.opens('invites', sentence)) return hasFigure ? words < 7 : substanceOf(sentence, book) < 3;
  return sentence.endsWith('!') && !hasFigure && substanceOf(sentence, book) < 1;
}

/** What follows the last answer on a page is often the page's own closing call. */
export function withoutClosingCall(blocks: HtmlElement[], book: Phrasebook): HtmlElement[] {
  const isCall = (block: HtmlElement): boolean => {
    const text = textOf([block]);
    return (
      (block.tag === 'p' || block.children.length === 1) &&
      countWords(text) <= LINE_WORDS &&
      book.opens('invites', text) &&
      !/[\d@]/.test(text) &&
      linksIn([block]).length === 0
    );
  };
  return blocks.slice(0, Math.max(1, blocks.findLastIndex((block) => !isCall(block)) + 1));
}

function withoutPictures(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.flatMap((node): HtmlNode[] =>
    typeof node === 'string'
      ? [node]
      : node.tag === 'img'
        ? []
        : [withChildren(node, withoutPictures(node.children))],
  );
}

function isAllLinks(block: HtmlElement): boolean {
  const linked = linksIn([block]).reduce((sum, link) => sum + sizeOf(link), 0);
  return (
    linked >= block.size * (block.tag === 'ol' ? 0.5 : 0.7) &&
    (block.size < 120 || block.tag === 'p') &&
    !/@|\d{3}/.test(textOf([block]))
  );
}

function withoutPatter(block: HtmlElement, book: Phrasebook): HtmlElement[] {
  const text = textOf([block]);
  if (QUOTED.test(text) || (isAllLinks(block) && block.tag !== 'ul')) return [];
  if (block.tag === 'ul' || block.tag === 'ol') {
    const items = new Map(block.children.map((item) => [textOf([item]), item]));
    const kept = [...items].filter(([item]) => item && !isQuestion(item)).map(([, item]) => item);
    return kept.length > 1 || SENTENCE_END.test(text) || /\d/.test(text) ? [withChildren(block, kept)] : [];
  }
  if (isList(block) || block.tag === 'pre' || block.tag === 'blockquote') return [block];
  let isLeftOut = false;
  const kept = sentencesOf(block).filter((sentence) => {
    const line = textOf(sentence);
    isLeftOut =
      isPatter(line, book) || (isLeftOut && book.opens('leansBack', line) && substanceOf(line, book) < 2);
    return !isLeftOut;
  });
  return kept.length > 0 ? [element('p', kept.flat())] : [];
}

function isFragment(block: HtmlElement): boolean {
  const text = textOf([block]);
  return (
    block.tag === 'p' &&
    !SENTENCE_END.test(text) &&
    !endsWithColon(block) &&
    text.split('\n').every((line) => countWords(line) <= LINE_WORDS)
  );
}

/** Short lines stay if they give a value, make a list, or are all that there is. Otherwise they are badges and buttons. */
function settleFragments(run: HtmlElement[], isAlone: boolean): HtmlElement[] {
  const lines = run.flatMap(splitLines).filter((line) => /\p{L}{2}|\d\D*\d|[$€£]/u.test(textOf([line])));
  if (lines.length >= FEWEST_ITEMS && lines.length > run.length) return run;
  const hasValue = (line: HtmlElement): boolean => {
    const text = textOf([line]);
    const kinds = findValues(text).map(({ kind }) => kind);
    // A number to ring stands on every page, whatever the page is about.
    return kinds.length > 0
      ? isAlone || kinds.some((kind) => kind !== 'phone')
      : /^[^:]{2,30}: \S/.test(text);
  };
  if (lines.length >= FEWEST_ITEMS && (isAlone || lines.filter(hasValue).length * 2 >= lines.length))
    return [
      element(
        'ul',
        lines.map(({ children }) => element('li', children)),
      ),
    ];
  return run.filter(
    (block) => hasValue(block) || (isAlone && !lines.some(hasValue) && countWords(textOf([block])) > 2),
  );
}

/** What is left of blocks without their slogans, calls to action, quoted praise and stray labels. */
export function statingBlocks(blocks: HtmlElement[], book: Phrasebook): HtmlElement[] {
  const cleaned = blocks
    .flatMap((block) => withoutPatter(withChildren(block, withoutPictures(block.children)), book))
    .filter((block) => textOf([block]));
  const kept: HtmlElement[] = [];
  let run: HtmlElement[] = [];
  for (const block of [...cleaned, undefined]) {
    if (block && isFragment(block)) {
      run.push(block);
      continue;
    }
    kept.push(
      ...settleFragments(run, run.length === cleaned.length || endsWithColon(kept.at(-1))),
      ...(block ? [block] : []),
    );
    run = [];
  }
  while (endsWithColon(kept.at(-1))) {
    const last = kept.pop() as HtmlElement;
    const rest = last.tag === 'p' ? sentencesOf(last).slice(0, -1).flat() : [];
    if (rest.length > 0) return [...kept, element('p', rest)];
  }
  return kept;
}
