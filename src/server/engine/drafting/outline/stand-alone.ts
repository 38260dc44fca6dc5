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
  withChildren,
} from '../../reading/tree.ts';
import { sentenceBreaks } from '../../text/sentences.ts';
import type { Phrasebook } from '../phrasebook.ts';
import { hasPlaceholder, withoutUnparsedLinks } from './placeholders.ts';

const LIVE_LINK = /^(?:https?:\/\/|mailto:|tel:)/i;
/** Images stored with the card have a path from the root. */
const LIVE_IMAGE = /^(?:https?:\/\/|\/|data:image\/)/i;
const ASIDE = / ?\([^()]{1,120}\)/g;

export function endsWithColon(node: HtmlNode | undefined): boolean {
  return node !== undefined && /[:：]$/.test(rawText([node]).trimEnd());
}

export function sentencesOf(block: HtmlElement): HtmlNode[][] {
  return cutAt(block.children, sentenceBreaks(rawText(block.children).replaceAll('\n', ' ')));
}

export function linksIn(nodes: HtmlNode[]): HtmlElement[] {
  return nodes.flatMap((node) =>
    typeof node === 'string' ? [] : tagOf(node) === 'a' ? [node] : linksIn(node.children),
  );
}

/** The blocks without what can't be read away from their page: pointers, dead links and placeholders. */
export function standAlone(blocks: HtmlElement[], book: Phrasebook): HtmlElement[] {
  const raw = rawText(blocks);
  const label = ANSWER_LABEL.exec(raw)?.[0].length ?? 0;
  if (label > 0 && label >= raw.length) return [];
  const nodes = label > 0 ? (cutAt(blocks, [label])[1] ?? []) : blocks;
  return cleanBlocks(nodes, book).filter((node) => typeof node !== 'string');
}

function cleanBlocks(nodes: HtmlNode[], book: Phrasebook): HtmlNode[] {
  return nodes.flatMap((node, index): HtmlNode[] => {
    if (typeof node === 'string' || !isBlock(node)) return unlink([node]);
    if (node.tag === 'pre') return [node];
    const next = nodes[index + 1];
    if (isContents(node) || (isContents(next) && endsWithColon(node))) return [];
    const leadsOn = next !== undefined && (isList(next) || endsWithColon(node));
    const children = node.children.some(isBlock)
      ? cleanBlocks(node.children, book)
      : cleanSentences(node, book, leadsOn);
    return node.tag === 'td' || node.tag === 'th' || hasContent(children)
      ? [withChildren(node, children)]
      : [];
  });
}

function isContents(node: HtmlNode | undefined): boolean {
  if (typeof node !== 'object' || !isList(node)) return false;
  const jumps = linksIn(node.children).filter((link) => link.attributes.href?.startsWith('#'));
  return jumps.length > 1 && jumps.length >= node.children.length;
}

function cleanSentences(block: HtmlElement, book: Phrasebook, leadsOn: boolean): HtmlNode[] {
  const kept = sentencesOf(block).filter((nodes, index, all) => {
    const text = collapseSpace(textOf(unlink(nodes)));
    if (hasPlaceholder(text) || (all.length > 1 && text === '.')) return false;
    if (!(leadsOn && index === all.length - 1) && book.has('pointsAway', text.replace(ASIDE, '')))
      return false;
    const links = linksIn(nodes);
    return links.length === 0 || links.some(isLive) || !book.opens('invites', text) || /\d/.test(text);
  });
  return mapText(unlink(kept.flat()), (text) =>
    text.replace(ASIDE, (aside) => (book.has('pointsAway', aside) ? '' : aside)),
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
