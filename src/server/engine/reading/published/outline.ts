import { keyOf, numbered } from './addresses.ts';
import type { ServedPage, Ways } from './served-page.ts';

/** How a help centre arranges its pages, by their keys. */
export interface Outline {
  byMenus: string[];
  byListings: string[];
  /** The last page that was found to list each. */
  listedOn: Map<string, string>;
  /** The listings that have been read, which stay where their pages are. */
  settled: Set<string>;
}

export function emptyOutline(): Outline {
  return { byMenus: [], byListings: [], listedOn: new Map(), settled: new Set() };
}

/** A menu unfolds only the group of its own page, so each adds its new entries after their neighbours. */
function addMenu(order: string[], menu: string[]): void {
  const known = new Set(order);
  if (!menu.some((key) => known.has(key))) return void order.push(...menu);
  menu.forEach((key, index) => {
    if (known.has(key)) return;
    const before = menu[index - 1];
    const at = before ? order.indexOf(before) + 1 : order.indexOf(menu.find((each) => known.has(each)) ?? '');
    order.splice(at, 0, key);
  });
}

/** A section's own page knows better than the front page, which shows a few of its articles. */
function addListing(outline: Outline, own: string, keys: string[]): void {
  outline.settled.add(own);
  const moved = new Set(keys.filter((key) => !outline.settled.has(key)));
  const order = outline.byListings.filter((key) => !moved.has(key));
  const at = order.includes(own) ? order.indexOf(own) + 1 : order.length;
  outline.byListings = order.toSpliced(at, 0, ...moved);
  for (const key of moved) outline.listedOn.set(key, own);
}

export function addToOutline(outline: Outline, page: ServedPage, { all, menu, listed }: Ways): void {
  const own = keyOf(page.url);
  const desk = numbered(page.url);
  if (!desk) addMenu(outline.byMenus, [...new Set(menu.map(keyOf))]);
  if (desk ? desk.kind.startsWith('article') : page.isMarked) return;
  const nextPages = all.map(keyOf).filter((key) => key.startsWith(`${own.split('?')[0]}?`));
  if (desk || !page.body || listed.some(numbered))
    addListing(outline, own, [...listed.map(keyOf), ...nextPages]);
}
