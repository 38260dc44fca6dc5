import type { HtmlElement } from '../tree.ts';
import { contains, findAll, isElement, lineOf, namesOf, prose, textsIn } from './walk.ts';

/** Hidden text of this length may be a folded part. Shorter, it is a form's reply or a label. */
const PANEL_CHARS = 200;
const PANEL = /(?:^|-)(?:accordion|collapse|collapsible|panel|answer|faqs?|tabs?|toggle)(?:-|\d|$)/;

export function isToggle({ tag, attributes }: HtmlElement): boolean {
  return tag === 'summary' || 'aria-expanded' in attributes || 'aria-controls' in attributes;
}

/** Hidden for good, unlike an answer that opens on a click. */
function isShut(node: HtmlElement, before: HtmlElement | undefined): boolean {
  const { attributes } = node;
  const classes = attributes.class?.split(/\s+/) ?? [];
  const hidden =
    'hidden' in attributes ||
    attributes['aria-hidden'] === 'true' ||
    /display:\s*none/i.test(attributes.style ?? '') ||
    // A class such as `md:block` shows it again on wider screens.
    (classes.some((name) => /^(?:hidden|d-none|hide)$/.test(name)) &&
      !classes.some((name) => /:(?:block|flex|grid|inline|table)|^d-\w\w-/.test(name)));
  if (!hidden) return false;
  const opens =
    before && (isToggle(before) || contains(before, isToggle) || /[?？؟]\W{0,8}$/.test(lineOf(before)));
  return !(
    opens ||
    /region|tabpanel/.test(attributes.role ?? '') ||
    namesOf(node).some((name) => PANEL.test(name))
  );
}

/** A control that does something on this page. */
export function isSwitch({ tag, attributes }: HtmlElement): boolean {
  return (
    /^(?:button|label)$/.test(tag) ||
    /^(?:#|javascript:)/.test(attributes.href ?? '') ||
    'onclick' in attributes
  );
}

/** Whether it has a button of its own, to close it or to send it, and so is meant to be shown. */
export function hasSwitch(node: HtmlElement): boolean {
  return contains(node, (part) => isSwitch(part) || part.tag === 'form');
}

/** Gives a test for the text of a page that no reader gets to see. */
export function hiddenIn(page: HtmlElement): (node: HtmlElement, before: HtmlElement | undefined) => boolean {
  const counts = new Map<string, number>();
  for (const text of textsIn(page)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const opens = (node: HtmlElement): boolean => isSwitch(node) || isToggle(node);
  const nearby = (box: HtmlElement): HtmlElement[] =>
    box.children.filter(isElement).flatMap((child) => [child, ...child.children.filter(isElement)]);
  const besideSwitch = new Set(findAll(page, (box) => nearby(box).some(opens)).flatMap(nearby));
  const named = new Set<string | undefined>(
    findAll(page, () => true).flatMap(({ attributes: { id: _, class: __, ...others } }) =>
      Object.values(others).map((value) => value.replace(/^#/, '')),
    ),
  );

  /** A part that "Show more" unfolds, and not the copy of a shown one for another screen size. */
  function isFolded(node: HtmlElement): boolean {
    if (prose(node) < PANEL_CHARS) return false;
    if (!besideSwitch.has(node) && !named.has(node.attributes.id) && !hasSwitch(node)) return false;
    if (node.tag === 'form' || contains(node, ({ tag }) => tag === 'form')) return false;
    const own = textsIn(node).filter((text) => counts.get(text) === 1);
    return own.join('').length >= PANEL_CHARS;
  }

  return (node, before) => isShut(node, before) && !isFolded(node);
}
