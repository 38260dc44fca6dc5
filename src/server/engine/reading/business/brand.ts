import { LANGUAGE_CODES, type Language } from '../../../../contract/appearance.ts';
import { parseColor } from '../../../../contract/colors.ts';
import { storable } from '../../../../contract/fields.ts';
import { decodeHtml, decodeText } from '../decode.ts';
import { mostCommon } from '../most-common.ts';
import type { Source } from '../source.ts';
import { type HtmlElement, rawText } from '../tree.ts';
import { absolute, metaOf, parsePage, type WebPage } from '../web/page.ts';
import { languageOf } from '../web/page-language.ts';
import { findAll, namesOf } from '../web/walk.ts';
import { nameOf } from './name.ts';
import { ownOrganisations, textIn } from './structured.ts';

export interface ShownBrand {
  name?: string;
  language?: Language;
  color?: string;
  /** The addresses of pictures that may be the logo, and of style sheets that may hold the colour, the likeliest first. */
  logos: string[];
  stylesheets: string[];
}

const COLOR = '#[\\da-f]{6}\\b|#[\\da-f]{3}\\b|(?:rgb|hsl)\\([\\d\\s,.%]{5,30}\\)';
const BRAND_VARIABLE = new RegExp(
  `--(?!bs-|wp-admin)[\\w-]{0,40}(?:primary|brand|accent)[\\w-]{0,12}:\\s*(${COLOR})`,
  'gi',
);
const PAINT = new RegExp(`[{;\\s](?:background|background-color|color):\\s*(${COLOR})`, 'gi');
/** Their colours are their makers', on every site that uses them. */
const LIBRARY = /bootstrap|font|icon|jquery|normalize|reset|plugins|wp-includes|vendor/i;

/** Those of the colours that could serve as an accent: not grey, and neither near white nor near black. */
function accents(values: (string | undefined)[]): string[] {
  return values.flatMap((value) => {
    const color = parseColor(value ?? '');
    const { s = 0, l = 0 } = color?.toHsl() ?? {};
    return color && s >= 20 && l >= 12 && l <= 75 ? [color.alpha(1).toHex()] : [];
  });
}

function colorIn(css: string): string | undefined {
  const matching = (pattern: RegExp): string[] =>
    accents([...css.matchAll(pattern)].map((match) => match[1]));
  return matching(BRAND_VARIABLE)[0] ?? mostCommon(matching(PAINT));
}

export function readStyleColor(bytes: Uint8Array): string | undefined {
  return colorIn(decodeText(bytes));
}

function linked({ head }: WebPage, rel: RegExp): (string | undefined)[] {
  return head
    .filter(({ attributes }) => rel.test(attributes.rel ?? ''))
    .map(({ attributes }) => attributes.href);
}

function logosOf(page: WebPage): (string | undefined)[] {
  const home = absolute('/', page.base);
  const pictures = (node: HtmlElement): HtmlElement[] =>
    node.tag === 'img' ? [node] : findAll(node, ({ tag }) => tag === 'img');
  const homeLinks = findAll(
    page.body,
    ({ tag, attributes }) => tag === 'a' && absolute(attributes.href, page.base) === home,
  );
  // Further down, a "logo" is a partner's or a card company's.
  const [named] = findAll(
    page.body,
    (node) =>
      /logo/i.test([...namesOf(node), node.attributes.src, node.attributes.alt].join(' ')) &&
      pictures(node).length === 1,
  );
  return [
    ...ownOrganisations(page).map(({ logo }) => textIn(logo, 'url')),
    ...[...homeLinks, ...(named ? [named] : [])]
      .flatMap(pictures)
      .map(({ attributes }) => attributes['data-src'] ?? attributes.src),
    ...linked(page, /apple-touch-icon/),
    ...linked(page, /\bicon\b/),
  ];
}

export function readBrand({ bytes, contentType, url }: Source): ShownBrand {
  const page = parsePage(decodeHtml(bytes, contentType), url);
  const addresses = (written: (string | undefined)[], unwanted: RegExp): string[] =>
    [...new Set(written.flatMap((address) => absolute(address, page.base) ?? []))].filter(
      (address) => /^https?:/.test(address) && !unwanted.test(address),
    );
  const styles = page.head.filter(({ tag }) => tag === 'style').map(({ children }) => rawText(children));
  const language = languageOf(page);
  return {
    name: storable(nameOf(page)) || undefined,
    language: LANGUAGE_CODES.find((code) => code === language),
    color: accents([metaOf(page, 'theme-color')])[0] ?? colorIn(styles.join('\n')),
    logos: addresses(logosOf(page), /\.(?:svg|ico|avif)(?:$|\?)/i),
    stylesheets: addresses(linked(page, /stylesheet/), LIBRARY),
  };
}
