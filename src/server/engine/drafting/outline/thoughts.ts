import { leadingBold } from '../../reading/blocks.ts';
import { textOf } from '../../reading/plain-text.ts';
import {
  element,
  type HtmlElement,
  type HtmlNode,
  isList,
  tagOf,
  toHtml,
  withChildren,
} from '../../reading/tree.ts';
import { sentenceBreaks, splitSentences } from '../../text/sentences.ts';
import { countShared, termSet } from '../../text/term-sets.ts';
import { findValues } from '../../text/values/kinds.ts';
import { bareHeading, startOf } from '../../text/wording.ts';
import { isCommand, turnStatement } from './english.ts';
import { topicOfHeading } from './heading-topic.ts';
import { countWords, MOST_WORDS, type Thought } from './part.ts';
import { endsWithColon, sentencesOf } from './stand-alone.ts';
import { type Context, subjectOf, subjectOfSentence } from './subject.ts';
import { SENTENCE_END, substanceOf } from './substance.ts';

const MOST_QUOTE_CHARS = 300;
const MOST_NAME_CHARS = 25;
const RUN_IN_HEADING = /^(\p{Lu}\p{L}{3,}(?: \p{L}+)?)\. \p{Lu}/u;
const LABEL = /^([^:\n.]{3,50}?) ?(?::\s+\S|#\s?\d)/;
/** A longer paragraph is cut, so that an answer can leave out its weaker half. */
const PARAGRAPH_WORDS = 55;

const wordsIn = (nodes: HtmlNode[]): number => countWords(textOf(nodes));

function quoteOf(text: string): string {
  if (text.length <= MOST_QUOTE_CHARS) return text;
  const end = sentenceBreaks(text.slice(0, MOST_QUOTE_CHARS + 1)).at(-1) ?? 0;
  return end > MOST_QUOTE_CHARS / 3 ? text.slice(0, end).trim() : startOf(text, MOST_QUOTE_CHARS);
}

export function toThought(blocks: HtmlElement[], context: Context): Thought {
  const { book } = context;
  const text = textOf(blocks);
  const has = (tag: string): boolean => blocks.some((block) => block.tag === tag);
  const shape = has('table') ? 'table' : has('ol') ? 'steps' : blocks.some(isList) ? 'list' : 'prose';
  const label =
    LABEL.exec(text)?.[1] ??
    RUN_IN_HEADING.exec(text)?.[1] ??
    (/^\p{L}/u.test(text) ? leadingBold(blocks).trim() : '');
  const [opening = '', ...others] = splitSentences(text.slice(0, 1000));
  // A row of unrelated statements is not about its first.
  const isAboutOpening =
    others.length === 1 ||
    others.every((other) => book.opens('leansBack', other)) ||
    countShared(termSet(opening), termSet(others.join(' '))) > 0;
  return {
    html: toHtml(blocks),
    text,
    quote: quoteOf(text),
    shape,
    values: findValues(text).map(({ kind }) => kind),
    substance: substanceOf(text, book),
    subject:
      isList(blocks[0]) && blocks[0]?.children.length !== 1
        ? undefined
        : ((label ? subjectOf(label, context) : undefined) ??
          (isAboutOpening ? subjectOfSentence(opening, context) : undefined)),
    isMixed: !isAboutOpening && shape === 'prose' && others.length > 1,
    isCommand: book.language === 'en' && shape === 'prose' && isCommand(opening),
    topic: label ? topicOfHeading(label, book) : undefined,
    turned:
      book.language === 'en' && isAboutOpening && !book.has('praise', opening)
        ? turnStatement(opening)
        : undefined,
  };
}

/** Runs of items, each as long as fits. */
function pack<Item>(items: Item[], sizeOf: (item: Item) => number, room: number): Item[][] {
  const runs: Item[][] = [];
  let used = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (runs.length === 0 || used + size > room) {
      runs.push([]);
      used = 0;
    }
    runs.at(-1)?.push(item);
    used += size;
  }
  return runs;
}

/** A paragraph's sentences, each with those that lean on it. */
export function statementsOf(paragraph: HtmlElement, { book }: Context): HtmlNode[][] {
  const statements: HtmlNode[][] = [];
  for (const sentence of sentencesOf(paragraph)) {
    const last = statements.at(-1);
    if (last && book.opens('leansBack', textOf(sentence)) && wordsIn([...last, ...sentence]) <= MOST_WORDS)
      last.push(...sentence);
    else statements.push([...sentence]);
  }
  return statements;
}

function rowsOf(table: HtmlElement): HtmlNode[] {
  return table.children.flatMap((child) =>
    typeof child === 'string' ? [] : child.tag === 'tr' ? [child] : rowsOf(child),
  );
}

/** Every piece of a long list keeps its lead-in, and every piece of a table its headings. */
function cutToFit(blocks: HtmlElement[]): HtmlElement[][] {
  const list = blocks.at(-1);
  if (wordsIn(blocks) <= MOST_WORDS) return [blocks];
  if (!list || !isList(list)) return pack(blocks, (block) => wordsIn([block]), MOST_WORDS);
  const before = blocks.slice(0, -1);
  const leadIn = before
    .slice(-1)
    .flatMap((block) =>
      block.tag === 'p' && endsWithColon(block) ? [element('p', sentencesOf(block).at(-1) ?? [])] : [],
    );
  const rest =
    wordsIn(before) > wordsIn(leadIn)
      ? [
          leadIn.length > 0
            ? [
                ...before.slice(0, -1),
                element(
                  'p',
                  sentencesOf(before.at(-1) as HtmlElement)
                    .slice(0, -1)
                    .flat(),
                ),
              ]
            : before,
        ]
      : [];
  const items = list.tag === 'table' ? rowsOf(list) : list.children;
  const head =
    list.tag === 'table'
      ? items.slice(0, 1).filter((row) => !/\d/.test(textOf([row])) || toHtml([row]).includes('<th'))
      : [];
  let start = 1;
  const pieces = pack(
    items.slice(head.length),
    (item) => wordsIn([item]),
    MOST_WORDS - wordsIn([...leadIn, ...head]),
  ).map((run) => {
    const piece =
      tagOf(list) === 'ol' && start > 1
        ? element('ol', run, { start: `${start}` })
        : withChildren(list, [...head, ...run]);
    start += run.length;
    return [...leadIn, piece];
  });
  return [...rest, ...pieces];
}

/** Each item is a statement of its own. Short numbered ones are steps, which belong together. */
function isListOfPoints(block: HtmlElement): boolean {
  const canPart = block.tag === 'ul' || (block.tag === 'ol' && wordsIn([block]) > MOST_WORDS);
  return canPart && block.children.every((item) => SENTENCE_END.test(textOf([item])));
}

export function toThoughts(blocks: HtmlElement[], context: Context): Thought[] {
  const groups: HtmlElement[][] = [];
  const continued = new Set<HtmlElement | undefined>();
  const paragraphs = blocks.flatMap((block, at) =>
    block.tag === 'p' && wordsIn([block]) > PARAGRAPH_WORDS
      ? pack(statementsOf(block, context), wordsIn, PARAGRAPH_WORDS).map((run, index) => {
          const piece = element('p', run.flat());
          if (index > 0) continued.add(piece);
          return piece;
        })
      : isListOfPoints(block) && !endsWithColon(blocks[at - 1])
        ? block.children.map((item) => element('ul', [item]))
        : [block],
  );
  for (const block of paragraphs) {
    const group = groups.at(-1);
    const previous = group?.at(-1);
    const text = textOf([block]);
    const followsOn = isList(block)
      ? !isList(previous) && (block.children.length > 1 || endsWithColon(previous))
      : endsWithColon(previous) ||
        (!isList(previous) && context.book.opens('leansBack', text)) ||
        (!SENTENCE_END.test(text) && !endsWithColon(block) && !LABEL.test(text) && countWords(text) < 8);
    if (group && followsOn) group.push(block);
    else groups.push([block]);
  }
  return groups.flatMap((group) => {
    const pieces = cutToFit(group).filter((piece) => textOf(piece));
    return pieces.map((piece) => {
      const thought = { ...toThought(piece, context), isContinued: continued.has(piece[0]) };
      const isOfPriceList =
        pieces.length > 1 &&
        thought.shape !== 'prose' &&
        thought.values.filter((kind) => kind === 'money').length > 4;
      return isOfPriceList ? { ...thought, range: rangeOf(thought.text) } : thought;
    });
  });
}

function rangeOf(priceList: string): string {
  const names = priceList.split('\n').flatMap((line) => {
    const price = findValues(line).find(({ kind }) => kind === 'money');
    return price
      ? bareHeading(startOf(line.slice(0, price.start).split(/[:(–]/)[0] ?? '', MOST_NAME_CHARS)) || []
      : [];
  });
  return `${names[0] ?? ''} – ${names.at(-1) ?? ''}`;
}
