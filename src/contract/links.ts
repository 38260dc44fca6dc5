export const LINK_SCHEMES = ['http', 'https', 'mailto', 'tel', 'sms'];

// A colon followed by a port number belongs to a host, not to a scheme.
const HAS_SCHEME = /^(?:tel:|sms:|[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$)))/i;
const EMAIL = /^[^\s@/:]+@[^\s@/]+\.[^\s@/]+$/;
const HOST = /^(?:[\p{L}\p{N}-]+\.)+(\p{L}{2,})(?::\d+)?(?:[/?#]|$)/u;
const PAGE_EXTENSION = /^(?:html?|php|aspx?|md|pdf|txt|docx?|png|jpe?g)$/i;
/** The addresses through which editors, mail filters and social sites pass the links that people give them. */
const REDIRECT =
  /^https?:\/\/(?:(?:www\.)?(?:google\.[a-z]{2,3}(?:\.[a-z]{2})?\/url|youtube\.com\/redirect|linkedin\.com\/(?:redir\/redirect|safety\/go))|[\w-]+\.safelinks\.protection\.outlook\.com\/[\w/-]*|lm?\.(?:facebook|instagram|messenger)\.com\/(?:l\.php)?|slack-redir\.net\/link)\?([^#]*)/i;

/** Where a link really leads, if it only passes through such an address. */
export function withoutRedirect(link: string): string {
  const query = new URLSearchParams(REDIRECT.exec(link)?.[1]);
  const target = ['url', 'q', 'u']
    .map((name) => query.get(name) ?? '')
    .find((value) => /^https?:\/\/./i.test(value));
  return target ? withoutRedirect(target) : link;
}

export function withScheme(address: string, scheme: 'http' | 'https'): string {
  return HAS_SCHEME.test(address) ? address : `${scheme}://${address.replace(/^\/\//, '')}`;
}

/** Completes a link as people type it. Null for one that would lead nowhere from a help page. */
export function normalizeLink(typed: string): string | null {
  const link = typed.trim();
  if (HAS_SCHEME.test(link)) {
    return LINK_SCHEMES.includes(link.slice(0, link.indexOf(':')).toLowerCase())
      ? withoutRedirect(link)
      : null;
  }
  if (link.startsWith('//')) return `https:${link}`;
  if (/^(?:#.|\/(?!\\))/.test(link)) return link;
  if (EMAIL.test(link)) return `mailto:${link}`;
  const topLevel = HOST.exec(link)?.[1];
  return topLevel && !PAGE_EXTENSION.test(topLevel) ? `https://${link}` : null;
}

/** Like `normalizeLink`, for a link that leads away from the site and so must be whole. */
export function outsideLink(typed: string): string | null {
  const link = normalizeLink(typed);
  return link && URL.canParse(link) ? link : null;
}

export function isLocalHost(host: string): boolean {
  return /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|\[?::1\]?)$/i.test(host);
}
