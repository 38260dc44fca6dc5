// What help desks and site generators build from classes and scripts, as the plain elements that an answer has.
import { type CalloutKind, findCalloutKind } from '../../../../contract/formatting.ts';
import { taskTick } from '../../../../contract/markdown.ts';
import { calloutKindOf } from '../markdown/callouts.ts';
import { element, type HtmlElement, type HtmlNode, isBlock, rawText, withChildren } from '../tree.ts';
import { findOutermost, isElement, lineOf } from '../web/walk.ts';

const CALLOUT = /^(?:theme-)?(?:admonition|alert|hint)$|(?:^|-)callout(?:-(?:blue|green|yellow|red))?$/;
const COLOURS: Record<string, CalloutKind> = { green: 'tip', yellow: 'warning', red: 'warning' };
const CALLOUT_TITLE = /^admonition(?:-title|Heading)/;
/** Links and buttons that work the old page, and numbers beside code. */
const CONTROL =
  /^(?:headerlink|hash-link|footnote-backref|data-footnote-backref|md-content__button|linenos|table_of_contents)$/;

export function classesOf({ attributes }: HtmlElement): string[] {
  return attributes.class?.split(/\s+/) ?? [];
}

function boldLine(nodes: HtmlNode[]): HtmlElement {
  const content = nodes.flatMap((node) => (isElement(node) && isBlock(node) ? node.children : [node]));
  return element('p', [element('strong', content)]);
}

function calloutOf(node: HtmlElement): CalloutKind | undefined {
  const classes = classesOf(node);
  const given = findCalloutKind(node.attributes['data-callout']);
  if (given || !isBlock(node)) return given;
  if (node.tag !== 'details' && !classes.some((name) => CALLOUT.test(name)))
    return classes.map(findCalloutKind).find(Boolean);
  const words = classes.filter((name) => name !== 'hint').flatMap((name) => name.split(/[-_]+/));
  const named =
    words.map(calloutKindOf).find(Boolean) ??
    Object.entries(COLOURS).find(([colour]) => words.includes(colour))?.[1];
  return named ?? (node.tag === 'details' ? undefined : 'note');
}

/** Each panel under its tab's label. */
function tabsIn(node: HtmlElement): HtmlElement[] | undefined {
  const is = (role: string, name: string) => (part: HtmlElement) =>
    part.attributes.role === role || classesOf(part).includes(name);
  const labels = node.children
    .filter(isElement)
    .find(is('tablist', 'tabbed-labels'))
    ?.children.filter(isElement);
  const panels = labels ? findOutermost(node, is('tabpanel', 'tabbed-block')) : [];
  if (!labels || panels.length !== labels.length) return undefined;
  return panels.map(({ children }, index) =>
    element('blockquote', [boldLine([lineOf(labels[index] ?? '')]), ...children]),
  );
}

function codeText(node: HtmlNode): string {
  if (!isElement(node)) return node;
  if (classesOf(node).some((name) => CONTROL.test(name))) return '';
  const text = node.children.map(codeText).join('');
  return node.tag === 'br' || (isBlock(node) && !text.endsWith('\n')) ? `${text}\n` : text;
}

export function plainCode(pre: HtmlElement): HtmlElement {
  const language = [pre, ...pre.children.filter(isElement)]
    .flatMap(classesOf)
    .find((name) => name.startsWith('language-'));
  const code = element(
    'code',
    [codeText(pre).replace(/^\n|\s+$/g, '')],
    language ? { class: language.toLowerCase() } : {},
  );
  return element('pre', [code]);
}

/** GitBook keeps a card's picture and other data in columns that it does not show. The card's link is of use. */
function withoutDataColumns(table: HtmlElement): HtmlElement[] | undefined {
  const rows = findOutermost(table, ({ tag }) => tag === 'tr').map(({ children }) =>
    children.filter(isElement),
  );
  const isData = (rows[0] ?? []).map(
    ({ attributes }) => 'data-hidden' in attributes && !('data-card-target' in attributes),
  );
  if (!isData.includes(true)) return undefined;
  const shown = rows.map((cells) =>
    element(
      'tr',
      cells.filter((_, column) => !isData[column]),
    ),
  );
  return [element('table', [element('thead', shown.slice(0, 1)), element('tbody', shown.slice(1))])];
}

/** What stands for the element, if it is a widget. Its content may hold further ones. */
export function unfoldWidget(node: HtmlElement): HtmlNode[] | undefined {
  const { tag, attributes, children } = node;
  const classes = classesOf(node);
  if (classes.some((name) => CONTROL.test(name))) return [];
  if (tag === 'input') return attributes.type === 'checkbox' ? [taskTick('checked' in attributes)] : [];
  if (classes.includes('checkbox-on') || classes.includes('checkbox-off'))
    return [taskTick(classes.includes('checkbox-on'))];
  if (tag === 'summary' || classes.some((name) => CALLOUT_TITLE.test(name))) return [boldLine(children)];
  if (classes.includes('highlighttable'))
    return findOutermost(node, (part) => classesOf(part).includes('code')).flatMap((cell) => cell.children);
  // Beside a figure, a footnote's bare number would change it.
  if (tag === 'sup' && children.some((child) => isElement(child) && child.attributes.href?.startsWith('#')))
    return [withChildren(node, [`[${rawText(children).replace(/[[\]\s]/g, '')}]`])];
  if (tag === 'table') return withoutDataColumns(node);
  // GitBook colours letters with the tag that otherwise highlights them.
  if (tag === 'mark' && attributes.style?.startsWith('color')) return [element('span', children, attributes)];
  const kind = calloutOf(node);
  if (kind && !(tag === 'div' && attributes['data-callout']))
    return [element('div', children, { 'data-callout': kind })];
  return tag === 'details' ? [element('blockquote', children)] : tabsIn(node);
}
