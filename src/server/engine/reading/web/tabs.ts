import { remembered } from '../../remembered.ts';
import { element, type HtmlElement, type HtmlNode, withChildren } from '../tree.ts';
import { isSwitch } from './hidden.ts';
import {
  contains,
  findAll,
  headingRank,
  isElement,
  lineOf,
  namesOf,
  prose,
  weigh,
  withChanged,
} from './walk.ts';

const MOST_LABEL_CHARS = 60;

/** Each panel with its tab. */
type Tabs = Map<HtmlElement, HtmlElement>;

function panelIdOf({ attributes }: HtmlElement): string | undefined {
  const isTab =
    attributes.role === 'tab' ||
    /^(?:tab|pill)$/.test(attributes['data-toggle'] ?? attributes['data-bs-toggle'] ?? '');
  const target = attributes['aria-controls'] ?? attributes['data-bs-target'] ?? attributes.href;
  return isTab ? target?.replace(/^#/, '') : undefined;
}

function partsOf(node: HtmlElement): HtmlElement[] {
  return node.children.filter(isElement).filter((child) => weigh(child).text > 0);
}

/** The parts of a box, looking through the wrappers around them. */
function innerParts(node: HtmlElement): HtmlElement[] {
  const parts = partsOf(node);
  const [only] = parts;
  return only && parts.length === 1 ? innerParts(only) : parts;
}

function isNamedTab(node: HtmlElement): boolean {
  return (
    /^tab/.test(node.attributes.role ?? '') ||
    namesOf(node).some((name) => /(?:^|-)tab(?:s|bed)?(?:-|$)/.test(name))
  );
}

function isLabel(node: HtmlElement): boolean {
  const leadsAway = (link: HtmlElement): boolean => 'href' in link.attributes && !isSwitch(link);
  return weigh(node).text <= MOST_LABEL_CHARS && !leadsAway(node) && !contains(node, leadsAway);
}

/** The values by which a tab and its panel may name each other. */
function keysOf(node: HtmlElement): string[] {
  return Object.entries(node.attributes)
    .filter(([name]) => /^(?:id|href|for|aria-(?:controls|labelledby)|data-.+)$/.test(name))
    .map(([, value]) => value.replace(/^#/, ''));
}

/** The panels in the order of their tabs, if every tab names one of its own. */
function namedPanels(labels: HtmlElement[], panels: HtmlElement[]): HtmlElement[] | undefined {
  const keys = panels.map(keysOf);
  const found = labels.flatMap((label) => {
    const names = [label, ...findAll(label, () => true)].flatMap(keysOf);
    const named = names.map((name) => panels.filter((_, index) => keys[index]?.includes(name)));
    return named.find(({ length }) => length === 1) ?? [];
  });
  return new Set(found).size === labels.length ? found : undefined;
}

/** Whether one of the panels is set apart from the rest, as the open one is. */
function showsOne(panels: HtmlElement[]): boolean {
  const count = (pattern: RegExp): number =>
    panels.filter(({ attributes }) => pattern.test(Object.entries(attributes).join(' '))).length;
  return count(/\bhidden\b|display:\s*none/) === panels.length - 1 || count(/\b(?:active|current)\b/) === 1;
}

/** Finds a row of labels that is followed by as many panels, loose or in a box. */
function addRows(parent: HtmlElement, tabs: Tabs): void {
  const parts = partsOf(parent);
  parts.forEach((row, index) => {
    const next = parts[index + 1];
    if (!next || row.size > 5000 || tabs.has(row)) return;
    // Without a box of their own, the labels are the run of switches that starts here.
    const isLoose = isSwitch(row) && !(index > 0 && isSwitch(parts[index - 1] as HtmlElement));
    const run = isLoose ? parts.slice(index, index + 20).findIndex((part) => !isSwitch(part)) : 0;
    const labels = run > 1 ? parts.slice(index, index + run) : innerParts(row);
    if (labels.length < 2 || labels.length > 20 || !labels.every(isLabel)) return;
    const after = parts.slice(index + Math.max(1, run), index + Math.max(1, run) + labels.length);
    const switches = labels.every((label) => isSwitch(label) || contains(label, isSwitch));
    const areTabs = (panels: HtmlElement[]): boolean =>
      panels.length === labels.length &&
      panels.every((panel) => panel.tag === panels[0]?.tag && prose(panel) > 0) &&
      (isNamedTab(row) || labels.every(isNamedTab) || (switches && (showsOne(panels) || isNamedTab(parent))));
    const choices = [after, after[0] ? innerParts(after[0]) : []].filter(areTabs);
    const named = choices.map((panels) => namedPanels(labels, panels)).find(Boolean);
    const isAlike = (panels: HtmlElement[]): boolean =>
      new Set(panels.map((panel) => namesOf(panel)[0])).size === 1;
    const panels = named ?? choices.find((choice) => showsOne(choice) || isAlike(choice)) ?? [];
    for (const [at, panel] of panels.entries())
      if (!tabs.has(panel)) tabs.set(panel, labels[at] as HtmlElement);
  });
}

function findTabs(body: HtmlElement): Tabs {
  const all = findAll(body, () => true);
  const byId = new Map(all.map((node) => [node.attributes.id, node]));
  const tabs: Tabs = new Map();
  for (const node of all) {
    const panel = byId.get(panelIdOf(node) || '');
    if (panel) tabs.set(panel, node);
  }
  for (const node of [body, ...all]) addRows(node, tabs);
  return tabs;
}

/** Moves each tab's label to the top of its panel, as a heading. In a row of their own, the labels would name nothing. */
export const withTabsAsSections: (body: HtmlElement) => HtmlElement = remembered((body: HtmlElement) => {
  const tabs = findTabs(body);
  const labels = new Set(tabs.values());

  function rewrite(node: HtmlElement): HtmlElement {
    const children = node.children.flatMap((child): HtmlNode[] => {
      if (!isElement(child)) return [child];
      return labels.has(child) ? [] : [rewrite(child)];
    });
    const tab = tabs.get(node);
    const label = tab && lineOf(tab);
    if (!label) return withChanged(node, children);
    const [first] = findAll(node, (child) => headingRank(child) > 0);
    const heading =
      first && lineOf(first) === label
        ? []
        : [element(`h${Math.max(2, (headingRank(first) || 4) - 1)}`, [label])];
    return withChildren({ ...node, attributes: { ...node.attributes, role: 'tabpanel' } }, [
      ...heading,
      ...children,
    ]);
  }

  return tabs.size > 0 ? rewrite(body) : body;
});
