import type { HtmlElement } from '../../tree.ts';
import { attributeOf, childOf, childrenOf, isOn, settingOf } from '../office.ts';

export interface Styles {
  /** The style of this id, or the default of its type, and then those that it is based on. */
  chain(type: string, id: string | undefined): HtmlElement[];
  /** Whether a run with these properties is hidden, in a paragraph and a table of these styles. */
  hides(properties: HtmlElement | undefined, around: HtmlElement[][]): boolean;
}

function vanishes(properties: HtmlElement | undefined): boolean | undefined {
  const vanish = childOf(properties, 'vanish');
  return vanish && isOn(attributeOf(vanish, 'val') ?? 'on');
}

export function readStyles(root: HtmlElement): Styles {
  const all = childrenOf(root, 'style');
  const byId = new Map(all.map((style) => [attributeOf(style, 'styleId'), style]));
  const defaults = new Map(
    all
      .filter((style) => isOn(attributeOf(style, 'default')))
      .map((style) => [attributeOf(style, 'type'), style]),
  );
  const hidesAll = vanishes(childOf(root, 'docDefaults', 'rPrDefault', 'rPr')) ?? false;

  function chain(type: string, id: string | undefined): HtmlElement[] {
    const styles = new Set<HtmlElement>();
    let style = byId.get(id) ?? defaults.get(type);
    for (; style && !styles.has(style); style = byId.get(settingOf(style, 'basedOn'))) styles.add(style);
    return [...styles];
  }

  return {
    chain,
    hides(properties, around) {
      const hiding = [...around, chain('character', settingOf(properties, 'rStyle'))].filter((styles) =>
        styles.map((style) => vanishes(childOf(style, 'rPr'))).find((set) => set !== undefined),
      );
      // Each kind of style toggles it, so a hidden character style shows in a hidden paragraph style.
      return vanishes(properties) ?? (hidesAll || hiding.length % 2 === 1);
    },
  };
}
