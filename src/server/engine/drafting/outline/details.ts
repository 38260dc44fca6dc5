import { DETAILS } from '../../languages/details.ts';
import { splitLines } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { textOf } from '../../reading/plain-text.ts';
import { element, type HtmlElement, rawText, withChildren } from '../../reading/tree.ts';
import { findValues } from '../../text/values/kinds.ts';
import { keyOf } from '../../text/wording.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { topicOfHeading } from './heading-topic.ts';
import { countWords } from './part.ts';

const DETAIL_TOPICS = ['about', 'hours', 'address', 'phone', 'email', 'booking'] as const;
export type DetailTopic = (typeof DETAIL_TOPICS)[number];

export interface Details {
  found: Map<DetailTopic, HtmlElement[]>;
  rest: HtmlElement[];
}

const LABEL = /^([^:\n\d]{2,40}?)(?: \([^\n]{1,80}?\))? ?:/;
/** With more words beside its value, a line is a sentence that only mentions it. */
const MOST_OTHER_WORDS = 4;

function topicOfBlock(block: HtmlElement, book: Phrasebook): DetailTopic | 'other' | undefined {
  const text = textOf([block]);
  const label = LABEL.exec(text)?.[1] ?? '';
  const labels = book.language && DETAILS[book.language].labels;
  const isLabel = (name: keyof NonNullable<typeof labels>): boolean =>
    keyOf(labels?.[name] ?? '?') === keyOf(label || '-x');
  if (isLabel('fax') || isLabel('name')) return 'other';
  const named = DETAIL_TOPICS.find(
    (topic) =>
      isLabel(topic) || (topic !== 'booking' && topic !== 'about' && topic === topicOfHeading(label, book)),
  );
  if (named) return named;
  const values = findValues(text);
  const others = countWords(text) - values.reduce((sum, value) => sum + countWords(value.text), 0);
  if (others > MOST_OTHER_WORDS * text.split('\n').length) return undefined;
  const [topic, second] = DETAIL_TOPICS.filter((one) => values.some(({ kind }) => kind === one));
  return second || values.some(({ kind }) => kind === 'money') ? undefined : topic;
}

/** "Phone:" says nothing under a question for the phone number. Of "Phone (Pharmacy):", the pharmacy does. */
export function withoutLabels(blocks: HtmlElement[], topic: DetailTopic, book: Phrasebook): HtmlElement[] {
  if (!book.language || topic === 'booking') return blocks;
  const own = keyOf(DETAILS[book.language].labels[topic]);
  return blocks.flatMap((block) => {
    const [lead = '', label = '', which] =
      /^([^:(\n\d]+)(?:\(([^\n]{1,80}?)\) ?)?:\s*/.exec(rawText(block.children)) ?? [];
    if (block.tag !== 'p' || keyOf(label) !== own) return [block];
    const rest = [...(which ? [`${which}: `] : []), ...(cutAt(block.children, [lead.length])[1] ?? [])];
    return rest.length > 0 ? [withChildren(block, rest)] : [];
  });
}

/** Sorts out the lines that are a phone number, an address, hours or the like, by their label or their value. */
export function findDetails(blocks: HtmlElement[], book: Phrasebook): Details {
  const details: Details = { found: new Map(), rest: [] };
  let open: DetailTopic | undefined;
  const pieces = blocks.flatMap((block) => {
    const items =
      block.tag === 'ul'
        ? block.children.flatMap((item) =>
            typeof item === 'string'
              ? []
              : [
                  element(
                    'p',
                    item.children.flatMap((child) =>
                      typeof child !== 'string' && child.tag === 'p' ? child.children : [child],
                    ),
                  ),
                ],
          )
        : [];
    const lines = block.tag === 'p' ? splitLines(block) : items;
    const topics = new Set(lines.map((line) => topicOfBlock(line, book)).filter(Boolean));
    return topics.size > 1 ? lines : [block];
  });
  for (const block of pieces) {
    const topic = open ?? topicOfBlock(block, book);
    if (topic === 'other') continue;
    if (topic) details.found.set(topic, [...(details.found.get(topic) ?? []), block]);
    else details.rest.push(block);
    open = topic && /:$/.test(textOf([block])) ? topic : undefined;
  }
  return details;
}
