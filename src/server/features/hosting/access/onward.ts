import { LINK_PARAMETER } from '../../../../contract/signed-links.ts';

const HERE = 'http://here';

/** Where a visitor goes once let in: the address without its token. Undefined if it leads to another host. */
export function onwardAddress(address: string | undefined): string | undefined {
  if (!address || !URL.canParse(address, HERE)) return undefined;
  const url = new URL(address, HERE);
  if (url.origin !== HERE || url.pathname.startsWith('//')) return undefined;
  url.searchParams.delete(LINK_PARAMETER);
  return url.pathname + url.search;
}
