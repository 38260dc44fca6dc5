import { findAddresses } from '../../text/values/addresses.ts';
import { findValues, type Value } from '../../text/values/kinds.ts';
import { collapseSpace, textOf } from '../plain-text.ts';
import { element, type HtmlElement, type HtmlNode, isBlock, tagOf } from '../tree.ts';
import type { Link } from '../web/links.ts';
import { placeOf } from '../web/says.ts';
import { quoteReviews } from '../web/strangers.ts';
import { tidy } from '../web/tidy.ts';
import { findAll, headingRank, isElement, lineOf, weigh } from '../web/walk.ts';

/** A line as a visitor sees it. */
export interface Line {
  text: string;
  values: Value[];
  links: Link[];
  /** 1 to 6 for a heading, 7 for a bold line, 0 for any other. */
  rank: number;
  /** All of it is a link to a page. */
  isLink: boolean;
}

export const BOLD = 7;
/** Contact details stand at a page's start or end. */
const MOST_LINES_EACH_END = 600;
const MOST_CHARS = 400;
const creditAt = placeOf('otherParty');

function hasBreak(node: HtmlNode): boolean {
  return isElement(node) && (node.tag === 'br' || node.children.some(hasBreak));
}

/** Inline content cut at its line breaks, with the marks and links around a break repeated on both sides. */
function splitAtBreaks(nodes: HtmlNode[]): HtmlNode[][] {
  const rows: HtmlNode[][] = [[]];
  for (const node of nodes) {
    if (tagOf(node) === 'br') rows.push([]);
    else if (!isElement(node) || !hasBreak(node)) rows.at(-1)?.push(node);
    else {
      const [first = [], ...rest] = splitAtBreaks(node.children).map((row) => [
        element(node.tag, row, node.attributes),
      ]);
      rows.at(-1)?.push(...first);
      rows.push(...rest);
    }
  }
  return rows;
}

/** A table of hours is read by rows. One whose cells hold several lines is a layout, and is read by cells. */
function isPlainRow(row: HtmlElement): boolean {
  return row.tag === 'tr' && !findAll(row, (cell) => hasBreak(cell) && weigh(cell).text > 40).length;
}

function paragraphsOf(block: HtmlElement): HtmlElement[] {
  if (block.tag === 'blockquote') return [];
  if (isPlainRow(block) || !block.children.some(isBlock)) return [block];
  return block.children.filter(isElement).flatMap(paragraphsOf);
}

function toLine(row: HtmlElement, rank: number): Line {
  const text = collapseSpace(
    textOf([row])
      .replace(/\p{Cf}|\p{Co}/gu, '')
      .replace(/ ?[([](?:at|@)[)\]] ?/gi, '@')
      .replace(/ ?[([](?:dot|punkt|point|punto|ponto)[)\]] ?/gi, '.'),
  );
  const bold = findAll(row, ({ tag }) => tag === 'strong')
    .map(lineOf)
    .join(' ');
  return {
    text,
    values: [],
    links: findAll(row, ({ tag }) => tag === 'a').map((link) => ({
      url: link.attributes.href ?? '',
      label: lineOf(link),
    })),
    rank: rank || (bold === text ? BOLD : 0),
    isLink: weigh(row).linked > 0 && weigh(row).linked >= weigh(row).text * 0.9,
  };
}

/** A credit runs from its first word to the end of its paragraph. */
function withoutCredit(lines: Line[]): Line[] {
  const at = lines.findIndex(({ text }) => creditAt(text) >= 0);
  const credit = lines[at];
  if (!credit) return lines;
  const text = credit.text
    .slice(0, creditAt(credit.text))
    .replace(/(?: [|·•–-]|\.)(?: \p{L}+){0,3} ?$/u, '')
    .trim();
  // A label on a line of its own heads what follows, which is judged with it.
  if (lines.length === 1 && (credit.rank || credit.text.endsWith(':')))
    return [{ ...credit, rank: credit.rank || BOLD }];
  return [
    ...lines.slice(0, at),
    { ...credit, text, links: credit.links.filter(({ label }) => label && text.includes(label)) },
  ];
}

/** Joins the lines of an address, so that each value lies within one line. */
function withValues(lines: Line[]): Line[] {
  const joined: Line[] = [];
  const text = lines.map((line) => line.text).join('\n');
  const addresses = findAddresses(text);
  let start = 0;
  for (const line of lines) {
    const last = joined.at(-1);
    const goesOn = addresses.some((address) => address.start < start && address.end > start);
    if (last && goesOn && !(last.rank && !/\d/.test(last.text))) {
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text.replace(/,$/, '')}, ${line.text}`,
        links: [...last.links, ...line.links],
      };
    } else joined.push(line);
    start += line.text.length + 1;
  }
  return joined.map((line) => ({ ...line, values: /[\d@]/.test(line.text) ? findValues(line.text) : [] }));
}

export function linesOf(box: HtmlElement, base: string | undefined): Line[] {
  const lines = quoteReviews(tidy(box.children, { base }))
    .flatMap(paragraphsOf)
    .flatMap((block) => {
      const rows = block.tag === 'tr' ? [block.children] : splitAtBreaks(block.children);
      return withoutCredit(rows.map((row) => toLine(element('p', row), headingRank(block))));
    })
    .filter(({ text }) => /[\p{L}\d]/u.test(text) && text.length <= MOST_CHARS);
  return withValues(
    lines.filter((_, at) => at < MOST_LINES_EACH_END || at >= lines.length - MOST_LINES_EACH_END),
  );
}
