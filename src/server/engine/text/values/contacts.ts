import type { Found, Meaning } from './fact.ts';
import { END, everywhere, matchAt, readMatches, START } from './patterns.ts';
import { anyUnit, UNITS } from './units.ts';

const HOST = '(?:[a-z\\d][a-z\\d-]{0,62}\\.){1,6}[a-z]{2,24}';
const EMAIL = everywhere(`(?<![\\w.+-])[\\w.+-]{1,64}@${HOST}${END}`);
const PATH = '[^\\s<>"\\u3000-\\u303f]{0,2000}[^\\s<>"\'.,;:!?)\\]”»\\u3000-\\u303f]';
const LINK = everywhere(`https?://${PATH}|${START}(?<![.@-])${HOST}${END}(?::\\d+)?(?:/(?:${PATH})?)?`);
const FILE = /\.(?:js|ts|json|html?|php|md|pdf|txt|csv|docx?|xlsx?|png|jpe?g|gif|svg|zip|xml|exe)$/;

function email(address: string): Meaning {
  return { kind: 'email', claims: [[`email ${address.toLowerCase()}`]] };
}

function link(address: string): Meaning | undefined {
  const absolute = /^(?:https?:\/)?\//i.test(address) ? address : `https://${address}`;
  const url = URL.parse(absolute, 'https://this.page');
  if (!url) return undefined;
  const site = `link ${url.host.replace(/^www\./, '')}`;
  const query = [...url.searchParams].filter(([name]) => !name.startsWith('utm_'));
  const path = site + url.pathname.replace(/\/$/, '');
  const page = query.length > 0 ? `${path}?${new URLSearchParams(query.sort())}` : path;
  return { kind: 'link', claims: [[page + url.hash]], implies: [page, path, site] };
}

const SHORTEST_PHONE = 7;

/** The same line is dialled with or without its country code, and locally without its area code. */
function phone(written: string): Meaning | undefined {
  const dialled = written.replace('(0)', '').replace(/[^\d+]/g, '');
  const digits = dialled.replace(/^[+0]+/, '');
  if (digits.length < SHORTEST_PHONE - 1 || digits.length > 15) return undefined;
  const hasCountry = /^(?:\+|00|1\d{10}$)/.test(dialled);
  const withoutCountry = hasCountry ? [1, 2, 3].map((length) => `national ${digits.slice(length)}`) : [];
  const endings = Array.from({ length: digits.length - SHORTEST_PHONE + 1 }, (_, cut) => digits.slice(cut));
  return {
    kind: 'phone',
    claims: [[`phone ${digits}`, ...withoutCountry]],
    implies: [
      ...endings.map((ending) => `phone ${ending.replace(/^0+/, '')}`),
      ...(hasCountry ? [] : [`national ${digits}`, digits]),
    ],
    details: { country: hasCountry ? digits.slice(0, 2) : undefined },
  };
}

/** The fact that a link's address states. */
export function readAddress(href: string): Meaning | undefined {
  const [, scheme = '', rest = ''] = /^(mailto|tel|sms):([^?]*)/i.exec(href) ?? [];
  if (scheme) return scheme.toLowerCase() === 'mailto' ? email(rest) : phone(rest.replaceAll('%20', ''));
  return href.startsWith('#') || !href ? undefined : link(href);
}

export function readEmails(folded: string): Found[] {
  return readMatches(folded, EMAIL, (_, [address]) => email(address));
}

export function readLinks(folded: string, written: string): Found[] {
  return readMatches(folded, LINK, (_, { 0: text, index }) => {
    const address = written.slice(index, index + text.length);
    // A missing space after a full stop makes no link: "in stock.We ship", "9a.m.to".
    const isProse = /\.\p{Lu}\p{Ll}+$|^\d*\p{L}\.\p{L}\b|^[\d.]+\p{L}+$/u.test(address) || FILE.test(text);
    return isProse && !text.includes('/') ? undefined : link(address);
  });
}

const PHONE = everywhere(
  `${START}(?<![$€£#]|\\d[.,:])(?:\\+ ?)?(?:\\(\\+?\\d{1,5}\\) ?)?\\d{1,15}(?:(?! \\d{1,3} ?${anyUnit(UNITS)})(?:[ .-]| ?/ ?| - | ?\\(\\d{1,4}\\)[ -]?)\\d{1,10}){0,6}${END}(?![,:]\\d)`,
);
const UNIT = new RegExp(` ?${anyUnit(UNITS)}`, 'uy');
const DIALLED = /^[+(0]|^\d{10,}$|^\d+(?:[ .(-]+\d{2,}\)?){2,}$|^\d{3}[ .-]\d{4}$|^\d{4,5} \d{4,6}$/;
const COUNTED =
  /^[1-9]\d{0,2}(?:[ .]\d{3})+(?: ?- ?[\d .]+)?$|^[1-9]\d0-[1-9]\d[05]0$|^0\.\d+$|^\d\d?\.\d\d ?-|^(?:(?:19|20)\d\d\D*)+$/;

export function readPhones(folded: string): Found[] {
  return readMatches(folded, PHONE, (_, { 0: text, index }) => {
    const hasUnit = !/^[+(0]/.test(text) && matchAt(UNIT, folded, index + text.length);
    return DIALLED.test(text) && !COUNTED.test(text) && !hasUnit ? phone(text) : undefined;
  });
}
