import type { WebPage } from '../web/page.ts';

/** A thing as schema.org describes it. */
export type Thing = Record<string, unknown>;

/** Far deeper than a site nests its own description. */
const MAX_DEPTH = 6;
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
  /Page$|^(?:WebSite|Person|Product|Offer|Service|Review|ImageObject|Course|Question|Recipe|VideoObject)$|List$|Article$|Posting$|Event$|Application$/;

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
      Boolean(thing.name ?? thing.telephone ?? thing.address);
    // Where an event or a job takes place is somebody else's address.
    const parts = OWN_PARTS.filter((part) => isOrganisation || part !== 'location');
    return [
      ...(isOrganisation ? [thing] : []),
      ...parts.flatMap((part) => organisationsIn(thing[part], depth + 1)),
    ];
  });
}

/** The business and its branches, as the page's JSON-LD gives them. */
export function ownOrganisations({ structured }: WebPage): Thing[] {
  return organisationsIn(structured.flatMap(parse), 0);
}
