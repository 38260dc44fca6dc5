import { sentenceBreaks } from '../text/sentences.ts';
import { cutAt } from './cut.ts';
import { textOf } from './plain-text.ts';
import { type HtmlNode, isBlock, isList, rawText, tagOf } from './tree.ts';

/** How good a place is for a cut. */
const RANK = { letter: 0, word: 1, leadIn: 2, cell: 3, sentence: 4, item: 5, block: 6 };

/** A stretch of raw text that is never cut, and the rank of the place before it. */
interface Span {
  start: number;
  end: number;
  rank: number;
}

/** Cuts blocks into pieces of at most `maxChars` of text, each at the most natural place that fits. */
export function fit(blocks: HtmlNode[], maxChars: number): HtmlNode[][] {
  if (textOf(blocks).length <= maxChars) return [blocks];
  const raw = rawText(blocks);
  const spans = linesOf(blocks).flatMap((line) => divide(line, raw, maxChars));
  return cutAt(blocks, chooseCuts(spans, maxChars));
}

function linesOf(blocks: HtmlNode[]): Span[] {
  const lines: Span[] = [];
  let position = 0;
  let pending: number | undefined = RANK.block;
  const walk = (nodes: HtmlNode[], depth: number): void => {
    nodes.forEach((node, index) => {
      if (typeof node === 'string') {
        if (pending !== undefined) lines.push({ start: position, end: position, rank: pending });
        pending = undefined;
        position += node.length;
        const line = lines.at(-1);
        if (line) line.end = position;
      } else if (isBlock(node) || node.tag === 'br') {
        const rank = rankBefore(node, nodes[index - 1], depth);
        // The outermost element that starts at a place decides its rank.
        if (index > 0 || pending === undefined) pending = rank;
        walk(node.children, depth + 1);
        pending ??= RANK.sentence;
      } else walk(node.children, depth + 1);
    });
  };
  walk(blocks, 0);
  return lines;
}

function rankBefore(node: HtmlNode, previous: HtmlNode | undefined, depth: number): number {
  if ((isList(node) && !isList(previous)) || tagOf(previous) === 'thead') return RANK.leadIn;
  if (['td', 'th'].includes(tagOf(node))) return RANK.cell;
  if (depth === 0) return RANK.block;
  return ['li', 'tr', 'dt'].includes(tagOf(node)) ? RANK.item : RANK.sentence;
}

function divide(line: Span, raw: string, maxChars: number): Span[] {
  const text = (span: Span): string => raw.slice(span.start, span.end);
  const fits = (span: Span): boolean => span.end - span.start <= maxChars;
  return split(line, sentenceBreaks(text(line)), RANK.sentence)
    .flatMap((span) => (fits(span) ? span : split(span, wordBreaks(text(span)), RANK.word)))
    .flatMap((span) => (fits(span) ? span : split(span, letterBreaks(text(span), maxChars), RANK.letter)));
}

function split(span: Span, breaks: number[], rank: number): Span[] {
  return [0, ...breaks].map((offset, index) => ({
    start: span.start + offset,
    end: span.start + (breaks[index] ?? span.end - span.start),
    rank: index === 0 ? span.rank : rank,
  }));
}

function wordBreaks(text: string): number[] {
  return Array.from(text.matchAll(/[\s，、；](?=\S)/g), (match) => match.index + 1);
}

function letterBreaks(text: string, maxChars: number): number[] {
  const breaks: number[] = [];
  for (let at = maxChars; at < text.length; at += maxChars) {
    if (maxChars > 1 && /[\udc00-\udfff]/.test(text.charAt(at))) at--;
    breaks.push(at);
  }
  return breaks;
}

function chooseCuts(spans: Span[], maxChars: number): number[] {
  const cuts: number[] = [];
  for (let first = 0; ; ) {
    const next = bestCut(spans, first, maxChars);
    const span = spans[next];
    if (!span) return cuts;
    cuts.push(span.start);
    first = next;
  }
}

/** The index of the span that starts the next piece: the last of the best places within reach. */
function bestCut(spans: Span[], first: number, maxChars: number): number {
  let best = first + 1;
  let bestRank = -1;
  let length = -1;
  for (let index = first; index < spans.length; index++) {
    const { start, end, rank } = spans[index] as Span;
    if (index > first && rank >= bestRank) [best, bestRank] = [index, rank];
    // One more for the separator that the text may have here.
    length += end - start + 1;
    if (length > maxChars && index > first) return best;
  }
  return spans.length;
}
