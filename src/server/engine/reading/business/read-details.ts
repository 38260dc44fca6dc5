import { unescape as unescapePath } from 'node:querystring';
import { DETAILS } from '../../languages/details.ts';
import { LANGUAGES, type Language } from '../../languages/language.ts';
import { decodeHtml } from '../decode.ts';
import { collapseSpace, textOf } from '../plain-text.ts';
import { formatOf, type Source } from '../source.ts';
import { element, type HtmlElement } from '../tree.ts';
import { framedBody } from '../web/frame.ts';
import { isSiteWide, ownWords } from '../web/furniture.ts';
import { mainText } from '../web/main-text.ts';
import { metaOf, parsePage, type WebPage } from '../web/page.ts';
import { languageOf } from '../web/page-language.ts';
import { mentions } from '../web/says.ts';
import { withTabsAsSections } from '../web/tabs.ts';
import { keyOf, titleOf } from '../web/title.ts';
import { findAll, findOutermost, namesOf, weigh, without } from '../web/walk.ts';
import { isGeneric } from './contacts.ts';
import type { PageDetails, Place } from './details.ts';
import { linesOf } from './lines.ts';
import { markupPlaces } from './markup-places.ts';
import { nameOf } from './name.ts';
import { notesIn } from './notes.ts';
import { withStanding } from './own-places.ts';
import { type Group, groupsOf, leadsElsewhere, listsOthers, placesIn, withSureNames } from './places.ts';

const HOME = /^(?:\/[a-z]{2}(?:-[a-z]{2})?)?\/?(?:(?:index|home)(?:\.\w+)?)?$/i;
/** A mail address that holds this much of the business's name is its own. */
const NAME_LETTERS = 5;
const CONTACT = /\b[ck]onta[ck]?t/i;
const LINES_OF_AN_ENTRY = 8;
const MOST_DESCRIPTION_CHARS = 400;
const mentionsPrivacy = mentions('privacy');
const mentionsLegal = mentions('legal');
const mentionsBranches = mentions('branches');
const CREDITS = /(?:^|-)(?:credits?|designer|webdesign|agency|powered|author|byline)(?:-|$)/;
/** A business links to these from its own details. */
const SHARED_HOSTS =
  /(?:^|\.)(?:google|goo|g|apple|bing|openstreetmap|waze|facebook|instagram|x|twitter|youtube|linkedin|tiktok|pinterest|yelp|tripadvisor|wa|whatsapp)\.[a-z.]+$/;

/** Labels are written in English where Askwell has none in the site's language. */
export function labelLanguage(code: string | undefined): Language {
  return LANGUAGES.find((language) => language === code) ?? 'en';
}

function hostOf(address: string | undefined): string[] {
  return address && URL.canParse(address) ? [new URL(address).hostname.replace(/^www\./, '')] : [];
}

/** Where the site's phone numbers are likeliest to be: by its domain, its locale, then its language. */
function countriesOf(page: WebPage, language: Language): string[] {
  const ending = hostOf(page.base)[0]?.split('.').at(-1)?.replace(/^uk$/, 'gb');
  const region = page.head.find(({ tag }) => tag === 'html')?.attributes.lang?.split('-')[1];
  return [ending ?? '', region ?? '', ...DETAILS[language].countries].map((code) => code.toUpperCase());
}

function ownHosts(page: WebPage): string[] {
  const canonical = page.head.find(({ attributes }) => attributes.rel === 'canonical')?.attributes.href;
  return [page.base, canonical, metaOf(page, 'og:url')].flatMap(hostOf);
}

/** An entry of a directory links to the website of the organisation that it is about. */
function linksAway({ headings, lines }: Group, own: string[]): boolean {
  const isForeign = (host: string): boolean =>
    !SHARED_HOSTS.test(host) && !own.some((name) => `.${host}`.endsWith(`.${name}`));
  const namesIt = (label: string): boolean =>
    /^(?:https?:|www\.|[\w-]+\.[a-z.]+$)|web ?(?:site|seite)|site web|sitio/i.test(label);
  return [
    ...headings.slice(-1).flatMap(({ links }) => links),
    ...lines
      .slice(0, LINES_OF_AN_ENTRY)
      .flatMap(({ links, values }) => [
        ...links.filter(({ label }) => namesIt(label)),
        ...values
          .filter(({ kind }) => kind === 'link')
          .map(({ text }) => ({ url: text.replace(/^(?!https?:)/, 'https://') })),
      ]),
  ].some(({ url }) => /^https?:/.test(url) && hostOf(url).some(isForeign));
}

/** Links that show only an icon have no line. */
function iconLinks(frame: HtmlElement[]): HtmlElement {
  const links = frame.flatMap((box) =>
    findAll(box, (node) => /^(?:tel|mailto):/.test(node.attributes.href ?? '') && weigh(node).text === 0),
  );
  return element(
    'div',
    links.map(({ attributes }) => element('p', [element('a', ['Contact'], attributes)])),
  );
}

function isContactPage(page: WebPage, path: string): boolean {
  return [
    titleOf(page),
    ...unescapePath(path)
      .replace(/\.\w+$/, '')
      .split('/'),
  ].some((name) => name.length > 3 && isGeneric(name.replace(/[-_]/g, ' ')));
}

/** The places outside of the header and footer. In other content, a number or an address may be anybody's. */
function placesInPage(page: WebPage, path: string, groups: Group[], countries: string[]): Place[] {
  if (mentionsPrivacy(`${titleOf(page)} ${path}`)) return [];
  const content = keyOf(textOf(mainText(page)));
  const hosts = ownHosts(page);
  const names = [...hosts, nameOf(page)].map((name) => keyOf(name).slice(0, NAME_LETTERS)).filter(Boolean);
  const isContact = isContactPage(page, path);
  const about = `${titleOf(page)} ${path.replace(/[-_]/g, ' ')}`;
  const own = groups.filter((group) => !linksAway(group, hosts) && !leadsElsewhere(group));
  if (mentionsLegal(about) && !CONTACT.test(about)) {
    // A legal notice names the business first, and then its authorities and its host.
    const places = own.flatMap((group) => placesIn(group, countries, false));
    const [, second] = places.filter(({ address }) => address);
    return places.slice(0, second && places.indexOf(second)).map((place) => withStanding(place, 'postal'));
  }
  return own.flatMap((group) => {
    const headings = group.headings.map(({ text }) => text);
    if (isContact || headings.some((text) => isGeneric(text) || CONTACT.test(text))) {
      const standing = [about, ...headings].some(mentionsBranches) ? 'sure' : 'contact';
      return placesIn(group, countries, false).map((place) => withStanding(place, standing));
    }
    const isBeside = group.lines.every(
      ({ text, values }) => values.length === 0 || !content.includes(keyOf(text)),
    );
    if (!isBeside && !HOME.test(path)) return [];
    return placesIn(group, countries, false).map((place) => ({
      ...withStanding(place, isBeside ? 'contact' : 'mentioned'),
      emails: place.emails.filter(
        ({ value }) => place.address || names.some((name) => keyOf(value).includes(name)),
      ),
    }));
  });
}

function isFooter(box: HtmlElement): boolean {
  return /footer|colophon|copyright|contentinfo/.test(
    [box.tag, ...namesOf(box), box.attributes.role].join(' '),
  );
}

/** One that a program has cut from the page's text, in mid-sentence, describes nothing. */
function descriptionOf(page: WebPage): string | undefined {
  const text = collapseSpace(metaOf(page, 'description') ?? metaOf(page, 'og:description') ?? '');
  return text && text.length <= MOST_DESCRIPTION_CHARS && !/(?:…|\.\.)\W?$/.test(text) ? text : undefined;
}

/** What a page says of the business whose site it is. Files say nothing. */
export function readDetails(source: Source & { url: string }): PageDetails | undefined {
  if (formatOf(source) !== 'html') return undefined;
  const page = parsePage(decodeHtml(source.bytes, source.contentType), source.url);
  const path = new URL(source.url).pathname;
  const language = languageOf(page);
  const countries = countriesOf(page, labelLanguage(language));
  const body = without(
    ownWords(withTabsAsSections(framedBody(page))),
    (node) =>
      node.tag === 'label' || (weigh(node).text < 300 && namesOf(node).some((name) => CREDITS.test(name))),
  );
  const frame = findOutermost(body, (node) => isSiteWide(node, body));
  const ownGroups = (box: HtmlElement): Group[] =>
    groupsOf(linesOf(box, page.base)).filter((group) => !listsOthers(group));

  const inFrame = [...frame, iconLinks(frame)].map((box) => ({ box, groups: ownGroups(box) }));
  const rest = ownGroups(without(body, (node) => isSiteWide(node, body)));
  const places = [
    ...withSureNames(
      inFrame.flatMap(({ groups }) => groups).flatMap((group) => placesIn(group, countries, true)),
    ),
    ...withSureNames(placesInPage(page, path, rest, countries)),
    ...markupPlaces(page, labelLanguage(language), countries),
  ];
  const notes = inFrame.flatMap(({ box, groups }) =>
    groups.flatMap((group) => notesIn(group, isFooter(box))),
  );
  const about = HOME.test(path) ? descriptionOf(page) : undefined;
  return { url: source.url, name: nameOf(page), about, language, places, notes };
}
