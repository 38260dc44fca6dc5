import { addressOf, decodePath, toOldPath } from '../articles/paths.ts';

/** Help desks number their articles, and the pages that list them. */
const NUMBERED = /^(.*?)\/(articles?|sections|categor(?:y|ies)|collections?)\/(\d+)(?:-[^/]*)?\/?$/;
/** Of a query, only these lead to other articles. */
const PAGING = /^(?:page(?:\[\w+\])?|after|cursor)$/;

/** The address without what leads to the same page. */
export function toPageAddress(address: string): string {
  const url = new URL(address);
  const paging = [...url.searchParams].filter(([name, value]) => PAGING.test(name) && value !== '1');
  return `${url.origin}${url.pathname}${paging.length > 0 ? `?${new URLSearchParams(paging)}` : ''}`;
}

export function pathOf(address: string): string {
  return toOldPath(addressOf(decodePath(new URL(address).pathname)));
}

export function numbered(address: string): { base: string; kind: string; id: string } | undefined {
  const [, base = '', kind = '', id] = NUMBERED.exec(new URL(address).pathname) ?? [];
  return id ? { base, kind, id } : undefined;
}

/** The same for every spelling of a page's address. */
export function keyOf(address: string): string {
  const { kind, id } = numbered(address) ?? {};
  return `${id ? `${kind}:${id}` : pathOf(address)}${new URL(address).search}`;
}
