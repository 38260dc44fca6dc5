import { type HtmlElement, isList } from '../tree.ts';
import { contains, findAll, findOutermost, isElement, lineOf, namesOf, weigh, without } from '../web/walk.ts';

export interface MenuEntry {
  url: string;
  /** The groups that it lies in, outermost first. */
  section: string[];
}

/** Gives a link's whole address, if it leads to a page. */
export type Resolve = (link: HtmlElement) => string | undefined;

export function isTrail(node: HtmlElement): boolean {
  const names = [...namesOf(node), node.attributes['aria-label'] ?? '', node.attributes.itemtype ?? ''];
  return node.size < 2000 && names.some((name) => /breadcrumb|^md-path$/i.test(name));
}

export function isMenu(node: HtmlElement): boolean {
  return (
    /^(?:nav|aside)$/.test(node.tag) ||
    node.attributes.role === 'navigation' ||
    namesOf(node).includes('navbar')
  );
}

export function linksIn(root: HtmlElement, resolve: Resolve): string[] {
  return findAll(root, ({ tag }) => tag === 'a').flatMap((link) => resolve(link) ?? []);
}

/** The names in the page's breadcrumbs, each with its address if it has one. */
export function crumbsOf(body: HtmlElement, resolve: Resolve): { name: string; url: string | undefined }[] {
  const [trail] = findOutermost(body, isTrail);
  if (!trail) return [];
  const items = findOutermost(trail, ({ tag }) => tag === 'li');
  return (items.length > 0 ? items : findAll(trail, ({ tag }) => tag === 'a'))
    .map((item) => ({
      name: lineOf(item).replace(/^[\s>›»/]+|[\s>›»/]+$/g, ''),
      url: resolve(item) ?? linksIn(item, resolve)[0],
    }))
    .filter(({ name }) => name);
}

function entriesIn(box: HtmlElement, section: string[], resolve: Resolve): MenuEntry[] {
  let caption: string[] = [];
  return box.children.filter(isElement).flatMap((node) => {
    const url = node.tag === 'a' ? resolve(node) : undefined;
    if (url) return [{ url, section }];
    // Some themes name a group in a line above its list.
    if (node.tag === 'p' && weigh(node).links === 0) caption = [lineOf(node)];
    const isGroup =
      node.tag === 'li' && findOutermost(node, isList).some((list) => linksIn(list, resolve).length > 0);
    if (!isGroup) return entriesIn(node, isList(node) ? [...section, ...caption] : section, resolve);
    const name = lineOf(without(node, (part) => isList(part) || part.tag === 'nav'));
    return entriesIn(node, name ? [...section, name] : section, resolve);
  });
}

/** The entries of the largest menu that lists the page itself. */
export function menuOf(body: HtmlElement, isOwn: (url: string) => boolean, resolve: Resolve): MenuEntry[] {
  return findOutermost(
    body,
    (node) => isMenu(node) && !isTrail(node) && !contains(node, ({ tag }) => tag === 'h1'),
  )
    .map((menu) => entriesIn(without(menu, isTrail), [], resolve))
    .filter((entries) => entries.some(({ url }) => isOwn(url)))
    .reduce((largest, entries) => (entries.length > largest.length ? entries : largest), []);
}
