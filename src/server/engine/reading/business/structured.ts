import { remembered } from '../../remembered.ts';
import type { HtmlElement } from '../tree.ts';
import type { WebPage } from '../web/page.ts';
import { findOutermost, lineOf } from '../web/walk.ts';

/** A thing as schema.org describes it. */
export type Thing = Record<string, unknown>;

/** Far deeper than a site nests its own description. */
const MAX_DEPTH = 6;
const MOST_VALUES = 100;
/** Through these a page speaks of itself and its owner. Authors, reviews, brands and list items are other people. */
const OWN_PARTS = [
  '@graph',
  'mainEntity',
  'publisher',
  'provider',
  'about',
  'department',
  'subOrganization',
  'location',
];
const NO_ORGANISATION =
  /Page$|^(?:WebSite|Person|Product|Offer|Service|Review|ImageObject|Course|Question|Recipe|Comment|CreativeWork|Blog|Place|PostalAddress|Brand|SiteNavigationElement|VideoObject)$|List$|Article$|Posting$|Event$|Application$/;

export function thingsIn(value: unknown): Thing[] {
  return [value].flat().filter((entry): entry is Thing => typeof entry === 'object' && entry !== null);
}

/** A property is a text, a thing that holds it under `key`, or a list of either. */
export function textsIn(value: unknown, key = 'name'): string[] {
  return [value].flat().flatMap((entry) => {
    const text = thingsIn(entry)[0]?.[key] ?? entry;
    return typeof text === 'string' || typeof text === 'number' ? String(text).trim() || [] : [];
  });
}

export function textIn(value: unknown, key?: string): string | undefined {
  return textsIn(value, key)[0];
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json.replace(/\s+/g, ' '));
  } catch {
    return undefined;
  }
}

function organisationsIn(value: unknown, depth: number): Thing[] {
  return (depth > MAX_DEPTH ? [] : thingsIn(value)).flatMap((thing) => {
    const types = textsIn(thing['@type']);
    const isOrganisation =
      types.some((type) => !NO_ORGANISATION.test(type)) &&
      (types.some((type) => /Organization$|Business$|Corporation$|Store$/.test(type)) ||
        Boolean(thing.telephone ?? thing.address ?? thing.logo ?? thing.openingHours));
    // Where an event or a job takes place is somebody else's address.
    const parts = OWN_PARTS.filter((part) => isOrganisation || part !== 'location');
    return [
      ...(isOrganisation ? [thing] : []),
      ...parts.flatMap((part) => organisationsIn(thing[part], depth + 1)),
    ];
  });
}

function isItem({ attributes }: HtmlElement): boolean {
  return 'itemscope' in attributes;
}

/** Microdata, in the shape that JSON-LD has. */
function toThing(item: HtmlElement, depth: number): Thing {
  const properties = new Map<string, unknown[]>([
    ['@type', [item.attributes.itemtype?.replace(/^.*\//, '')]],
  ]);
  for (const node of findOutermost(item, (child) => isItem(child) || 'itemprop' in child.attributes)) {
    const { itemprop = '', content, datetime, src } = node.attributes;
    const value =
      isItem(node) && depth < MAX_DEPTH
        ? toThing(node, depth + 1)
        : (content ?? datetime ?? src ?? lineOf(node));
    properties.set(itemprop, [...(properties.get(itemprop) ?? []), value].slice(0, MOST_VALUES));
  }
  return Object.fromEntries(properties);
}

/**
 * The business and its branches, as the page's JSON-LD and microdata give them. A directory marks up the
 * organisations that it lists too, so where names differ, only those count whose first word is in the page's title.
 */
export const ownOrganisations: (page: WebPage) => Thing[] = remembered((page: WebPage) => {
  const isBusiness = (node: HtmlElement): boolean =>
    isItem(node) && !/Page$|WP\w+$/.test(node.attributes.itemtype ?? 'Page');
  const items = findOutermost(page.body, isBusiness).map((item) => toThing(item, 0));
  const found = organisationsIn([...page.structured.flatMap(parse), ...items], 0).slice(0, MOST_VALUES);
  const wordsOf = (text = ''): string[] => text.toLowerCase().match(/[\p{L}\d]{2,}/gu) ?? [];
  const names = new Set(found.flatMap(({ name }) => wordsOf(textIn(name)).slice(0, 1)));
  if (names.size <= 1) return found;
  const own = wordsOf(`${page.siteName} ${page.title}`);
  return found.filter(({ name }) =>
    wordsOf(textIn(name))
      .slice(0, 1)
      .every((word) => own.includes(word)),
  );
});
