import { splitLines, toBlocks } from '../../reading/blocks.ts';
import { textOf } from '../../reading/plain-text.ts';
import { type HtmlElement, type HtmlNode, isList } from '../../reading/tree.ts';
import { fold } from '../../text/words.ts';
import { endsWithColon } from './answer.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';

const SENTENCE_END = /[.!?。！？؟]["”’)]?$/;

/**
 * Groups blocks into the smallest runs that can be read alone: a paragraph with its list and whatever leans on
 * it, or one item of a list of independent points.
 */
export function toThoughts(
  nodes: HtmlNode[],
  phrasebook: Phrasebook | undefined,
  opensThought: (line: string) => boolean,
): HtmlElement[][] {
  const thoughts: HtmlElement[][] = [];
  for (const block of toBlocks(nodes).flatMap((one) => (one.tag === 'p' ? splitLines(one) : [one]))) {
    const current = thoughts.at(-1);
    const previous = current?.at(-1);
    if (isListOfPoints(block) && !(endsWithColon(previous) && !hasLongItems(block))) {
      if (endsWithColon(previous)) current?.push(block);
      for (const item of block.children) {
        if (typeof item !== 'string') thoughts.push(toBlocks(item.children));
      }
      continue;
    }
    const text = textOf([block]);
    const followsOn =
      isList(block) ||
      (!isList(previous) &&
        previous &&
        !SENTENCE_END.test(textOf([previous])) &&
        (endsWithColon(previous) || !SENTENCE_END.test(text))) ||
      phrasebook?.leansBack.test(fold(text));
    if (current && followsOn && (isList(block) || !opensThought(text))) current.push(block);
    else thoughts.push([block]);
  }
  return thoughts.filter((thought) => thought.length > 0);
}

function isListOfPoints(block: HtmlElement): boolean {
  if (block.tag !== 'ul' && block.tag !== 'ol') return false;
  return block.children.every((item) => SENTENCE_END.test(textOf([item])));
}

function hasLongItems(list: HtmlElement): boolean {
  return list.size / list.children.length > 250;
}
