import { unescape as unescapePath } from 'node:querystring';
import { withoutTracking } from '../../engine/reading/web/tracking.ts';

const NOT_TEXT =
  /\.(?:png|jpe?g|gif|webp|avif|svg|ico|css|js|json|xml|gz|zip|dmg|exe|mp[34]|mov|webm|woff2?|ics|rss|atom|csv|xlsx?|pptx?)$/i;
/** Following such a link may do something, or shows nothing without an account. */
const ACTIONS =
  /\/(?:cart|basket|checkout|warenkorb|log-?(?:in|out)|sign[-_]?(?:in|out)|(?:my-)?account|wp-admin|wp-login\.php|wp-json|cdn-cgi|feed|search|unsubscribe)(?:\/|$)|[?&](?:add-to-cart|action|replytocom)=/i;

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
/** Posts and their lists date quickly, and what they say may no longer hold. */
const POSTS = /\/(?:blogs?|news|press|tags?|author|archives?|page\/\d+|20\d\d)(?:\/|$)/i;
const CATALOGUE = /\/(?:category|products?|collections|events)\/./i;
/** From this priority on a page is ticked on a website of any size, and from `WORTH_READING` on a small one. */
export const SUGGESTED = 2;
export const WORTH_READING = 0.5;
/** A website's own choice of links says which pages matter, in any language. */
export const PRIORITY_OF_PLACE = { menu: 2.9, home: 2.5, elsewhere: 1 };

function hostOf(url: URL): string {
  return url.host.replace(/^www\./, '');
}

/** The same for the spellings of one page's address: with or without `www`, https, a last slash or tracking. */
export function pageKey(address: string): string {
  const url = new URL(withoutTracking(address));
  return `${hostOf(url)}${unescapePath(url.pathname).replace(/\/(?:index\.\w+)?$/, '')}${url.search}`;
}

/** Whether the address is a page of the website, or of a part such as `help.` that has its own host. */
export function isOnWebsite(address: string, website: string): boolean {
  if (!/^https?:/.test(address) || address.length > 2000 || !URL.canParse(address)) return false;
  const url = new URL(address);
  const onWebsite = `.${hostOf(url)}`.endsWith(`.${hostOf(new URL(website))}`);
  return onWebsite && !NOT_TEXT.test(url.pathname) && !ACTIONS.test(url.pathname + url.search);
}

/** How likely a page is to answer customers' questions, judged by its address and by the links to it. */
export function priorityOf(address: string, label: string, least: number): number {
  const { hostname, pathname, search } = new URL(address);
  const subdomain = hostname.split('.').slice(0, -2).join(' ');
  const words = `${subdomain} ${unescapePath(pathname)} ${label.length < 40 ? label : ''}`
    .toLowerCase()
    .replace(/[-_/]/g, ' ');
  const topic = PRIORITIES.find(([, pattern]) => pattern.test(words))?.[0] ?? least;
  const depth = pathname.split('/').filter(Boolean).length;
  const weight = POSTS.test(pathname) ? 0.1 : CATALOGUE.test(pathname) ? 0.7 : 1;
  return topic * weight - Math.min(depth, 3) * 0.05 - (search ? 0.3 : 0);
}

/** The first part of the path, if it has the shape of a language's code. */
export function languageFolder(address: string): string | undefined {
  return /^\/([a-z]{2}(?:[-_][a-z]{2})?)(?:\/|$)/i.exec(new URL(address).pathname)?.[1];
}
