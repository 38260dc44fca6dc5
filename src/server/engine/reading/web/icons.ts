import { remembered } from '../../remembered.ts';
import { type HtmlElement, type HtmlNode, isBlock, withChildren } from '../tree.ts';
import { CROSS, meaningOf, signOf, TICK } from './icon-meaning.ts';
import { contains, findOutermost, isElement, lineOf, withChanged, without } from './walk.ts';

const FOR_READERS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader(?:-text|-only)?)(?:\s|$)/;
/** Webflow's marks for the parts of a page that it does not show. */
const SWITCHED_OFF = /(?:^|\s)w-(?:condition-invisible|form-done|form-fail)(?:\s|$)/;
/** These fonts draw a word, such as "check", as a picture. */
const ICON_FONT = /(?:^|\s)material-(?:icons|symbols)/;

function isForReaders({ attributes }: HtmlElement): boolean {
  return FOR_READERS.test(attributes.class ?? '');
}

/** Text that stands in for a picture, or that only a screen reader gets. */
export function isUnseen(node: HtmlElement): boolean {
  return (
    isForReaders(node) || [ICON_FONT, SWITCHED_OFF].some((name) => name.test(node.attributes.class ?? ''))
  );
}

const isWordless: (node: HtmlElement) => boolean = remembered(
  (node: HtmlElement) =>
    node.tag === 'svg' ||
    isUnseen(node) ||
    node.children.every((child) => (isElement(child) ? isWordless(child) : !child.trim())),
);

function isControl({ tag, attributes }: HtmlElement): boolean {
  return tag === 'a' || tag === 'button' || attributes.role === 'button';
}

function isIcon(node: HtmlNode | undefined): node is HtmlElement {
  return isElement(node) && isWordless(node) && !isControl(node) && !contains(node, isControl);
}

function isDrawn({ tag }: HtmlElement): boolean {
  return /^(?:svg|i|span|img)$/.test(tag);
}

function isCell({ tag, attributes }: HtmlElement): boolean {
  return tag === 'td' || /^(?:grid)?cell$/.test(attributes.role ?? '');
}

function withMeaning(cell: HtmlElement): HtmlElement {
  const meaning = findOutermost(cell, isForReaders).map(lineOf).join(' ') || meaningOf(cell);
  if (!meaning) return cell;
  // A picture that is more than a sign stays for those who keep pictures.
  const isPicture = !signOf(cell) && contains(cell, ({ tag }) => tag === 'img');
  return withChildren(cell, isPicture ? [...cell.children, meaning] : [meaning]);
}

/** The icon that opens a line, or else a list item's own class, which a style sheet draws one for. */
function openingSign(line: HtmlElement): string | undefined {
  const first = line.children.find((child) => isElement(child) || child.trim());
  if (isIcon(first)) return signOf(first);
  const inner = isElement(first) ? openingSign(first) : undefined;
  return inner ?? (line.tag === 'li' ? signOf(withChildren(line, [])) : undefined);
}

function withSigns(node: HtmlElement): HtmlElement {
  const boxes = node.children.filter(isElement).filter((box) => isBlock(box) || isCell(box));
  const changed = new Map<HtmlNode, HtmlElement>();

  // A table made of boxes has a row's name, and then a sign in each column.
  const named = boxes.findIndex((box) => !isWordless(box));
  const signs =
    named < 0 ? [] : boxes.slice(named).filter((box) => isIcon(box) && contains(box, isDrawn) && signOf(box));
  const cells = [...boxes.filter((box) => isCell(box) && isIcon(box)), ...(signs.length > 1 ? signs : [])];
  for (const cell of cells) changed.set(cell, withMeaning(cell));

  // Ticks alone are bullets. Beside a cross they say what is included.
  const lines = boxes.filter((box) => box.size < 400 && !isWordless(box));
  const openings = lines.length > 1 ? lines.map(openingSign) : [];
  if (openings.includes(CROSS) && openings.includes(TICK)) {
    lines.forEach((line, index) => {
      const sign = openings[index];
      if (sign) changed.set(line, opened(line, `${sign} `));
    });
  }
  return withChanged(
    node,
    node.children.map((child) => changed.get(child) ?? (isElement(child) ? withSigns(child) : child)),
  );
}

function opened(line: HtmlElement, sign: string): HtmlElement {
  const at = line.children.findIndex((child) => (isElement(child) ? !isWordless(child) : child.trim()));
  const first = line.children[at];
  return withChildren(
    line,
    isElement(first) ? line.children.with(at, opened(first, sign)) : line.children.toSpliced(at, 0, sign),
  );
}

/** Writes out the ticks and crosses that say something, and drops all other drawings and fields. */
export function withIconsAsText(body: HtmlElement): HtmlElement {
  return without(withSigns(body), ({ tag }) => tag === 'svg' || tag === 'input');
}
