import { findFacts } from '../../text/values/find-facts.ts';
import { textOf } from '../plain-text.ts';
import { element, type HtmlElement, isList } from '../tree.ts';
import { withoutControls } from './controls.ts';
import { framedBody } from './frame.ts';
import { isCore, isOverlay, isSiteWide, isWebsiteTool, ownWords } from './furniture.ts';
import { hasSwitch, hiddenIn } from './hidden.ts';
import type { WebPage } from './page.ts';
import { isPostLine } from './post-line.ts';
import { mentions, saysOnly } from './says.ts';
import { quoteReviews } from './strangers.ts';
import { withTabsAsSections } from './tabs.ts';
import { withoutTeasers } from './teasers.ts';
import { tidy } from './tidy.ts';
import { headingRank, weigh, without } from './walk.ts';

// Sidebars, banners, pop-ups and forms are mostly noise, but some hold the only mention of a price or a rule.

const hasSmallPrint = mentions('smallPrint');
const mentionsFree = mentions('free');
const headsOffers = saysOnly('offers');
const LEAST_LIST_ITEMS = 3;
const ABOUT_THE_WEBSITE = /©|copyright|cookies|captcha|javascript/i;
const LEAST_STATEMENT_WORDS = 12;
const MOST_BLOCK_CHARS = 1500;
const MOST_BLOCKS = 2000;

export function isBoilerplate(text: string): boolean {
  return ABOUT_THE_WEBSITE.test(text) || hasSmallPrint(text);
}

/** Whether a text from outside of the content tells a customer something: by an amount or a day, or in a full sentence. */
export function informs(text: string): boolean {
  if (text.length > MOST_BLOCK_CHARS || isBoilerplate(text) || isPostLine(text)) return false;
  const isSentence = /[^.]\.$/.test(text);
  const isStatement = isSentence && text.split(' ').length >= LEAST_STATEMENT_WORDS;
  // An empty basket shows a price too.
  return (
    isStatement ||
    (mentionsFree(text) && text.split(' ').length > 2) ||
    (/\p{L}{3}/u.test(text) &&
      findFacts(text).some(
        ({ kind, passing, text }) =>
          !passing && (kind === 'quantity' ? /[1-9]/.test(text) : kind === 'weekday' && isSentence),
      ))
  );
}

function keyOf(text: string): string {
  return text.replace(/\s+/g, '');
}

/** The blocks beside `content` that inform, each under its heading, or else under `title`. */
export function sideFacts(page: WebPage, content: HtmlElement[], title: string): HtmlElement[] {
  const own = ownWords(withTabsAsSections(framedBody(page)));
  const isHidden = hiddenIn(own);
  const isUnwanted = (node: HtmlElement, before: HtmlElement | undefined): boolean =>
    isSiteWide(node, own) ||
    ((isWebsiteTool(node) || (isHidden(node, before) && !isOverlay(node) && !hasSwitch(node))) &&
      !isCore(node, own, 0.2, 0.6));
  const beside = withoutControls(withoutTeasers(without(own, isUnwanted)), headsOffers);
  const seen = new Set(textOf(content).split('\n').map(keyOf));
  const kept: HtmlElement[] = [];
  let heading: string | undefined;
  let shown: string | undefined;
  let leadIn: HtmlElement | undefined;
  for (const block of quoteReviews(tidy(beside.children, { base: page.base })).slice(0, MOST_BLOCKS)) {
    const text = textOf([block]);
    const lines = text.split('\n');
    if (lines.every((line) => seen.has(keyOf(line)))) {
      // What follows the content is not about its last heading.
      heading = headingRank(block) ? text : undefined;
      leadIn = undefined;
      continue;
    }
    const isOwn = block.tag !== 'blockquote' && weigh(block).linked < weigh(block).text / 2;
    const isTitledList =
      heading !== undefined &&
      isList(block) &&
      lines.length >= LEAST_LIST_ITEMS &&
      !isBoilerplate(text) &&
      (isOwn || headsOffers(heading));
    if (isTitledList || (isOwn && (isList(block) ? lines : [lines.join(' ')]).some(informs))) {
      const above = heading ?? title;
      if (above && above !== shown) kept.push(element('h2', [above]));
      shown = above;
      kept.push(...(leadIn ? [leadIn] : []), headingRank(block) ? element('p', block.children) : block);
      for (const line of lines) seen.add(keyOf(line));
      leadIn = undefined;
    } else if (headingRank(block)) [heading, leadIn] = [isOwn ? text : undefined, undefined];
    else leadIn = isOwn && text.endsWith(':') ? block : undefined;
  }
  return kept;
}
