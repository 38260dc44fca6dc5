import { element, type HtmlElement, type HtmlNode, rawText } from '../tree.ts';
import { isElement, namesOf, withChanged } from './walk.ts';

const STRIKES = /text-decoration(?:-line)?\s*:[^;]*line-through/i;
/** Linked style sheets are not fetched, so their classes are known only by what they are commonly called. */
const STRUCK_NAME =
  /(?:^|-)(?:line-?through|strike-?(?:through|out|d)?|struck|crossed(?:-out)?)$|(?:^|-)(?:(?:old|was|original|previous|compare(?:-at)?)-?price|price-+(?:old|was|original|previous|compare(?:-at)?))$/;
const MOST_SELECTORS = 50;

/** The selectors, as their steps, of the rules that strike text. Those that depend on a state are passed over. */
function strikingSelectors(css: string): string[][] {
  return css
    .replace(/\/\*.*?(?:\*\/|$)/gs, '')
    .split('}')
    .map((rule) => rule.split('{').slice(-2))
    .filter(([, declarations = '']) => STRIKES.test(declarations))
    .flatMap(([selectors = '']) => selectors.split(','))
    .map((selector) => selector.replace(/\[(?:data-v|data-astro|_ngcontent)-[\w-]+\]/g, '').trim())
    .filter((selector) => /^[\w\s.#>-]+$/.test(selector))
    .slice(0, MOST_SELECTORS)
    .map((selector) => selector.split(/[\s>]+/));
}

function fits({ tag, attributes }: HtmlElement, step: string): boolean {
  return step.split(/(?=[.#])/).every((part) => {
    if (part.startsWith('.')) return attributes.class?.split(/\s+/).includes(part.slice(1));
    return part.startsWith('#') ? attributes.id === part.slice(1) : part === tag;
  });
}

function selects(steps: string[], node: HtmlElement, ancestors: HtmlElement[]): boolean {
  if (!fits(node, steps.at(-1) ?? '')) return false;
  const met = ancestors.reduce((count, box) => count + Number(fits(box, steps[count] ?? '')), 0);
  return met >= steps.length - 1;
}

function strike(node: HtmlNode): HtmlNode {
  if (isElement(node)) return node.tag === 's' ? node : withChanged(node, node.children.map(strike));
  return node.trim() ? element('s', [node]) : node;
}

/** Marks the text that a style strikes out, as an old price is. */
export function withStrikes(body: HtmlElement, styles: HtmlElement[]): HtmlElement {
  const selectors = strikingSelectors(rawText(styles));
  const ancestors: HtmlElement[] = [];

  function isStruck(node: HtmlElement): boolean {
    return (
      STRIKES.test(node.attributes.style ?? '') ||
      selectors.some((steps) => selects(steps, node, ancestors)) ||
      (node.size < 80 && namesOf(node).some((name) => STRUCK_NAME.test(name)))
    );
  }

  function visit(node: HtmlElement): HtmlElement {
    ancestors.push(node);
    const children = node.children.map((child) => {
      if (!isElement(child)) return child;
      return child.tag !== 'del' && isStruck(child) ? strike(child) : visit(child);
    });
    ancestors.pop();
    return withChanged(node, children);
  }
  return visit(body);
}
