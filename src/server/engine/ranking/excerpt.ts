import { toBlocks } from '../reading/blocks.ts';
import { cutAt } from '../reading/cut.ts';
import { textOf } from '../reading/plain-text.ts';
import { type HtmlElement, isList, parseHtml, rawText, toHtml, withChildren } from '../reading/tree.ts';
import { sentenceBreaks } from '../text/sentences.ts';
import { termSet } from '../text/term-sets.ts';

const MAX_SENTENCES = 3;
/** Nothing is gained by cutting less than this. */
const SHORT_CHARS = 200;
const WORD_WEIGHT = 0.4;

export interface Excerpt {
  html: string;
  /** How close in meaning its best sentence is to the question. */
  closeness: number;
}

interface Sentence {
  block: number;
  piece: HtmlElement;
}

/** A list or table stays whole: half of the steps would mislead. */
function toSentences(block: HtmlElement, index: number): Sentence[] {
  const breaks = block.tag === 'p' ? sentenceBreaks(rawText(block.children)) : [];
  return cutAt(block.children, breaks).map((children) => ({
    block: index,
    piece: withChildren(block, children),
  }));
}

/** The few sentences of a passage that answer a question. `closeness` compares a text with it by meaning. */
export async function cutExcerpt(
  html: string,
  question: string,
  closeness: (text: string) => Promise<number>,
): Promise<Excerpt> {
  const blocks = toBlocks(parseHtml(html));
  const sentences = blocks.flatMap(toSentences);
  const asked = [...termSet(question)];
  const scores: number[] = [];
  const meanings: number[] = [];
  for (const { piece } of sentences) {
    const text = textOf([piece]);
    const terms = termSet(text);
    const shared = asked.filter((term) => terms.has(term)).length / (asked.length || 1);
    const meaning = await closeness(text);
    meanings.push(meaning);
    scores.push(WORD_WEIGHT * shared + meaning);
  }

  const best = scores.indexOf(Math.max(...scores));
  const closest = meanings[best] ?? 0;
  if (textOf(blocks).length <= SHORT_CHARS) return { html, closeness: closest };
  const { block } = sentences[best] as Sentence;
  const paragraph = sentences.filter((sentence) => sentence.block === block);
  // What follows a sentence tends to qualify it, so the excerpt starts there unless the paragraph ends first.
  const start = Math.max(
    0,
    Math.min(paragraph.indexOf(sentences[best] as Sentence), paragraph.length - MAX_SENTENCES),
  );
  const chosen = paragraph.slice(start, start + MAX_SENTENCES).flatMap(({ piece }) => piece.children);

  const introduces = (index: number): boolean =>
    index >= 0 && (isList(blocks[index + 1]) || /[:：]$/.test(textOf(blocks.slice(index, index + 1))));
  const reachesEnd = start + MAX_SENTENCES >= paragraph.length;
  const nodes = [
    ...(start === 0 && introduces(block - 1) ? blocks.slice(block - 1, block) : []),
    withChildren(blocks[block] as HtmlElement, chosen),
    ...(reachesEnd && introduces(block) ? blocks.slice(block + 1, block + 2) : []),
  ];
  return { html: toHtml(nodes), closeness: closest };
}
