import { hasContent } from '../../reading/blocks.ts';
import { cutAt } from '../../reading/cut.ts';
import { collapseSpace, textOf } from '../../reading/plain-text.ts';
import { ANSWER_LABEL } from '../../reading/sections.ts';
import {
  type HtmlElement,
  type HtmlNode,
  isBlock,
  isList,
  rawText,
  tagOf,
  toHtml,
  withChildren,
} from '../../reading/tree.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import { fold } from '../../text/words.ts';
import type { Phrasebook } from './phrasebooks/phrasebook.ts';
import { hasPlaceholder, withoutUnparsedLinks } from './placeholders.ts';

const LIVE_LINK = /^(?:https?:\/\/|mailto:|tel:)/i;
/** Images stored with the card have a path from the root. */
const LIVE_IMAGE = /^(?:https?:\/\/|\/|data:image\/)/i;
/** A sentence that says no more than where to read on. */
const SIGNPOST =
  /\b(?:see|click|visit|refer to|read|review|more (?:details|information)|details (?:on|in)|here|hier|siehe|ici|voir|aqui|consulte)\b/;

/** The blocks as HTML that can be read away from its document, or null if nothing of them can. */
export function toAnswer(blocks: HtmlNode[], phrasebook: Phrasebook | undefined): string | null {
  const kept = cleanBlocks(withoutAnswerLabel(blocks), phrasebook);
  return hasContent(kept) ? toHtml(kept) : null;
}

function withoutAnswerLabel(blocks: HtmlNode[]): HtmlNode[] {
  const raw = rawText(blocks);
  const length = ANSWER_LABEL.exec(raw)?.[0].length ?? 0;
  if (length === 0) return blocks;
  return length < raw.length ? (cutAt(blocks, [length])[1] ?? []) : [];
}

function cleanBlocks(nodes: HtmlNode[], phrasebook: Phrasebook | undefined): HtmlNode[] {
  return nodes.flatMap((node, index): HtmlNode[] => {
    if (typeof node === 'string' || !isBlock(node)) return unlink([node]);
    if (node.tag === 'pre') return [node];
    if (isContents(node) || (isContents(nodes[index + 1]) && endsWithColon(node))) return [];
    const isCell = node.tag === 'td' || node.tag === 'th';
    const leadsOn = index + 1 < nodes.length;
    const children = node.children.some(isBlock)
      ? cleanBlocks(node.children, phrasebook)
      : cleanSentences(node, phrasebook, leadsOn && (isList(nodes[index + 1]) || endsWithColon(node)));
    return isCell || hasContent(children) ? [withChildren(node, children)] : [];
  });
}

export function endsWithColon(node: HtmlNode | undefined): boolean {
  return node !== undefined && /[:：]$/.test(rawText([node]).trimEnd());
}

function isContents(node: HtmlNode | undefined): boolean {
  if (typeof node !== 'object' || !isList(node)) return false;
  const jumps = linksIn(node.children).filter((link) => link.attributes.href?.startsWith('#'));
  return jumps.length > 1 && jumps.length >= node.children.length;
}

function cleanSentences(
  block: HtmlElement,
  phrasebook: Phrasebook | undefined,
  leadsOn: boolean,
): HtmlNode[] {
  const breaks = sentenceBreaks(rawText(block.children).replaceAll('\n', ' '));
  const sentences = cutAt(block.children, breaks);
  const keeps = sentences.map((nodes) => {
    const text = fold(collapseSpace(textOf(unlink(nodes))));
    const outsideBrackets = text.replace(/\([^()]*\)/g, '');
    if (hasPlaceholder(text)) return false;
    if (!leadsOn && phrasebook?.pointsAway.test(outsideBrackets)) return false;
    const links = linksIn(nodes);
    return links.length === 0 || links.some(isLive) || !SIGNPOST.test(text) || /\d/.test(text);
  });
  const kept = keeps.every(Boolean) ? block.children : sentences.filter((_, index) => keeps[index]).flat();
  return mapText(unlink(kept), (text) =>
    text.replace(/ ?\([^()]{1,120}\)/g, (aside) => (phrasebook?.pointsAway.test(fold(aside)) ? '' : aside)),
  );
}

function linksIn(nodes: HtmlNode[]): HtmlElement[] {
  return nodes.flatMap((node) =>
    typeof node === 'string' ? [] : tagOf(node) === 'a' ? [node] : linksIn(node.children),
  );
}

function isLive({ attributes: { href = '' } }: HtmlElement): boolean {
  return LIVE_LINK.test(href) && !hasPlaceholder(href);
}

/** Keeps the words of links that would lead nowhere from a help page, and drops images that would not load. */
function unlink(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.flatMap((node): HtmlNode[] => {
    if (typeof node === 'string') return [withoutUnparsedLinks(node)];
    if (node.tag === 'img') return LIVE_IMAGE.test(node.attributes.src ?? '') ? [node] : [];
    const children = unlink(node.children);
    return node.tag === 'a' && !isLive(node) ? children : [withChildren(node, children)];
  });
}

function mapText(nodes: HtmlNode[], change: (text: string) => string): HtmlNode[] {
  return nodes.map((node) =>
    typeof node === 'string' ? change(node) : withChildren(node, mapText(node.children, change)),
  );
}
