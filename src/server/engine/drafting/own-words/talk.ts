import type { Models } from '../../models/models.ts';
import { leadingBold, toBlocks } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { collapseSpace, textOf } from '../../reading/plain-text.ts';
import { type HtmlElement, type HtmlNode, parseHtml, toHtml, withChildren } from '../../reading/tree.ts';
import { findValues } from '../../text/values/kinds.ts';
import { countWords, type Part, type Thought } from '../outline/part.ts';
import { longestRun } from '../outline/quotes.ts';
import { endsWithColon, sentencesOf } from '../outline/stand-alone.ts';
import { SENTENCE_END, substanceOf } from '../outline/substance.ts';
import { type Phrasebook, phrasebookOf } from '../phrasebook.ts';
import { rateAs } from './sentence-kinds.ts';

/** Above this a sentence is talk. A policy's wording binds, so there it has to be beyond doubt. */
const TALK = { page: -0.15, rule: 0.6 };
/** Below this a sentence is worth keeping the talk that it leans on. */
const SURE_FACT = -0.6;
const SUBSTANCE_WEIGHT = 0.2;
const PITCH_WEIGHT = 0.6;
/** Advertising comes in runs, and so do facts. */
const NEIGHBOURS_WEIGHT = 0.3;
const TALKATIVE = -0.35;
/** A short line without a full stop is a label or an item. */
const FEWEST_WORDS = { sentence: 2, line: 5 };
/** A mission is talk by nature, and no step may go missing. */
const KEPT_WHOLE: Part['topic'][] = ['mission', 'process', 'start'];

const meanOf = (scores: number[]): number => scores.reduce((sum, score) => sum + score, 0) / scores.length;

interface Paragraph {
  block: HtmlElement;
  label: HtmlNode[];
  sentences: HtmlNode[][];
}

/** A list or a table has no sentences to lose. */
function toParagraph(block: HtmlElement): Paragraph {
  if (block.tag !== 'p') return { block, label: [], sentences: [] };
  const bold = leadingBold(block.children);
  const [label = [], rest = []] = /:\s*$/.test(bold)
    ? cutAt(block.children, [bold.length])
    : [[], block.children];
  return { block, label, sentences: rest.length > 0 ? sentencesOf(withChildren(block, rest)) : [] };
}

function keptBlocks(
  { block, label, sentences }: Paragraph,
  scoreOf: (nodes: HtmlNode[]) => number,
  most: number,
  book: Phrasebook,
): HtmlElement[] {
  const statements: HtmlNode[][][] = [];
  for (const sentence of sentences) {
    if (statements.length > 0 && book.opens('leansBack', textOf(sentence))) statements.at(-1)?.push(sentence);
    else statements.push([sentence]);
  }
  const kept = statements.flatMap((run) => {
    const scores = run.map(scoreOf);
    const limit = (scores[0] ?? 0) < most ? most : SURE_FACT;
    return run.slice(0, scores.findLastIndex((score) => score < limit) + 1);
  });
  if (kept.length === sentences.length) return [block];
  return kept.length > 0
    ? [withChildren(block, [...label, ...(label.length > 0 ? [' '] : []), ...kept.flat()])]
    : [];
}

function rewritten(thought: Thought, blocks: HtmlElement[], book: Phrasebook): Thought[] {
  const text = textOf(blocks);
  if (text === thought.text) return [thought];
  if (!text || endsWithColon(blocks.at(-1))) return [];
  // A price needs the name of its entry.
  if (
    thought.values.length > 0 &&
    thought.html.startsWith('<p><strong>') &&
    !toHtml(blocks).startsWith('<p><strong>')
  )
    return [thought];
  const keepsOpening = text.startsWith(thought.text.slice(0, 20));
  return [
    {
      ...thought,
      html: toHtml(blocks),
      text,
      quote:
        longestRun(
          blocks.flatMap(sentencesOf).map((nodes) => collapseSpace(textOf(nodes))),
          thought.quote,
        ) || thought.quote,
      substance: substanceOf(text, book),
      ...(!keepsOpening && { subject: undefined, turned: undefined }),
    },
  ];
}

function canBeTalk(text: string): boolean {
  const fewest = FEWEST_WORDS[SENTENCE_END.test(text) ? 'sentence' : 'line'];
  return countWords(text) >= fewest && !text.endsWith(':') && findValues(text).length === 0;
}

/** The part without its slogans, self-praise, scene-setting and form text. A sentence with a value always stays. */
export async function withoutTalk(part: Part, models: Models): Promise<Part> {
  const { language, typed, held, topic, thoughts, isRule } = part;
  if (!language || typed || KEPT_WHOLE.includes(topic) || (held && thoughts.length === 1)) return part;
  const book = phrasebookOf(language);
  const paragraphs = thoughts.map(({ html }) => toBlocks(parseHtml(html)).map(toParagraph));
  const doubtful = paragraphs
    .flat()
    .flatMap(({ sentences }) => sentences.map((nodes) => textOf(nodes)))
    .filter(canBeTalk);
  const rates = await rateAs('talk', doubtful, models);
  if (!rates) return part;

  const own = doubtful.map(
    (text, at) =>
      (rates[at] ?? 0) -
      SUBSTANCE_WEIGHT * substanceOf(text, book) +
      PITCH_WEIGHT * book.count('pitches', text),
  );
  const scores = new Map(
    doubtful.map((text, at) => {
      const near = meanOf(own.slice(Math.max(0, at - 2), at + 3));
      return [text, (1 - NEIGHBOURS_WEIGHT) * (own[at] ?? 0) + NEIGHBOURS_WEIGHT * near];
    }),
  );
  const scoreOf = (nodes: HtmlNode[]): number => scores.get(textOf(nodes)) ?? -1;
  const most = isRule ? TALK.rule : TALK.page;
  return {
    ...part,
    isTalkative: !isRule && meanOf(own) > TALKATIVE,
    thoughts: thoughts.flatMap((thought, at) =>
      rewritten(
        thought,
        (paragraphs[at] ?? []).flatMap((one) => keptBlocks(one, scoreOf, most, book)),
        book,
      ),
    ),
  };
}
