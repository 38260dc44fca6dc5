import { element, type HtmlElement, withChildren } from '../tree.ts';
import { findAll, headingRank, isElement, lineOf, withChanged } from './walk.ts';

function panelIdOf({ attributes }: HtmlElement): string | undefined {
  const isTab =
    attributes.role === 'tab' ||
    /^(?:tab|pill)$/.test(attributes['data-toggle'] ?? attributes['data-bs-toggle'] ?? '');
  const target = attributes['aria-controls'] ?? attributes['data-bs-target'] ?? attributes.href;
  return isTab ? target?.replace(/^#/, '') : undefined;
}

/** Moves each tab's label to the top of its panel, as a heading. In a row of their own, the labels would name nothing. */
export function withTabsAsSections(body: HtmlElement): HtmlElement {
  const ids = new Set(
    findAll(body, ({ attributes }) => 'id' in attributes).map(({ attributes }) => attributes.id),
  );
  const tabs = new Set(findAll(body, (node) => ids.has(panelIdOf(node) ?? '')));
  const labels = new Map([...tabs].map((tab) => [panelIdOf(tab), lineOf(tab)]));

  function rewrite(node: HtmlElement): HtmlElement {
    const children = node.children.flatMap((child) => {
      if (!isElement(child)) return [child];
      return tabs.has(child) ? [] : ([rewrite(child)] as HtmlElement['children']);
    });
    const label = node.attributes.id && labels.get(node.attributes.id);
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
}
