import { unescape as unescapePath } from 'node:querystring';

const TRACKING = /^(?:utm_.*|gclid|fbclid|msclkid|mc_.*|_ga|_gl|ref|srsltid|phpsessid|jsessionid)$/i;
const NOT_TEXT =
  /\.(?:png|jpe?g|gif|webp|avif|svg|ico|css|js|json|xml|gz|zip|dmg|exe|mp[34]|mov|webm|woff2?|ics|rss|atom|csv|xlsx?|pptx?)$/i;
/** Following such a link may do something, or shows nothing without an account. */
const ACTIONS =
  /\/(?:cart|basket|checkout|warenkorb|log-?(?:in|out)|sign[-_]?(?:in|out|up)|register|(?:my-)?account|wp-admin|wp-login\.php|wp-json|cdn-cgi|feed|search|unsubscribe)(?:\/|$)|[?&](?:add-to-cart|action|replytocom)=/i;

const PRIORITIES: [number, RegExp][] = [
  [
    5,
    /\b(?:faqs?|help|support|questions|hilfe|fragen|aide|ayuda|ajuda|preguntas)\b|帮助|常见问题|よくある|ヘルプ/,
  ],
  [
    4,
    /\b(?:pric(?:e|es|ing)|plans?|rates|fees|costs?|preise?|tarifs?|precios|pre[cç]os|shipping|delivery|returns?|refunds?|warranty|guarantee|cancell?ations?|payments?|billing|versand\w*|widerruf\w*|r[uü]e?ckgabe|livraison|retours?|env[ií]os?|devoluciones)\b|退款|价格|料金|配送/,
  ],
  [
    3,
    /\b(?:polic(?:y|ies)|terms|privacy|agb|datenschutz|cgv|about|contact\w?|kontakt|hours|locations?|services?|leistungen|how it works|features|booking|security|sizing|[uü]e?ber uns)\b/,
  ],
];
const ARCHIVE =
  /\/(?:blogs?|news|press|tags?|category|author|archives?|products|collections|events|page\/\d+|20\d\d)\//i;
export const SUGGESTED = 2;

function hostOf(url: URL): string {
  return url.host.replace(/^www\./, '');
}

/** The same for the spellings of one page's address: with or without `www`, https, a last slash or tracking. */
export function pageKey(address: string): string {
  const url = new URL(withoutTracking(address));
  return `${hostOf(url)}${unescapePath(url.pathname).replace(/\/(?:index\.\w+)?$/, '')}${url.search}`;
}

export function withoutTracking(address: string): string {
  const url = new URL(address);
  url.hash = '';
  for (const name of [...url.searchParams.keys()]) if (TRACKING.test(name)) url.searchParams.delete(name);
  return url.href;
}

/** Whether the address is a page of the site, or of a part such as `help.` that has its own host. */
export function isSitePage(address: string, site: string): boolean {
  if (!/^https?:/.test(address) || address.length > 2000 || !URL.canParse(address)) return false;
  const url = new URL(address);
  const onSite = `.${hostOf(url)}`.endsWith(`.${hostOf(new URL(site))}`);
  return onSite && !NOT_TEXT.test(url.pathname) && !ACTIONS.test(url.pathname + url.search);
}

/** How likely a page is to answer customers' questions, judged by its address and by the links to it. */
export function priorityOf(address: string, label: string): number {
  const { hostname, pathname, search } = new URL(address);
  const subdomain = hostname.split('.').slice(0, -2).join(' ');
  const words = `${subdomain} ${unescapePath(pathname)} ${label.length < 40 ? label : ''}`
    .toLowerCase()
    .replace(/[-_/]/g, ' ');
  const topic = PRIORITIES.find(([, pattern]) => pattern.test(words))?.[0] ?? 1;
  const depth = pathname.split('/').filter(Boolean).length;
  const isTranslation = /^\/[a-z]{2}(?:-[a-z]{2})?\//i.test(pathname);
  return (
    (ARCHIVE.test(pathname) ? topic / 5 : topic) -
    depth * 0.1 -
    (search ? 0.5 : 0) -
    (isTranslation ? 0.3 : 0)
  );
}
