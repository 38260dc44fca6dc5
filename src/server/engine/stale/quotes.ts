import { collapseSpace, htmlToText } from '../reading/plain-text.ts';
import { foldInPlace } from '../text/values/patterns.ts';

const SIGNIFICANT = /[^\s'"‘“”„«»]/g;

/**
 * Each quote as plain text exactly as the card has it, or undefined if the card doesn't say that. Markup, case,
 * accents, spacing and the style of quotation marks and dashes may differ.
 */
export function findQuotes(cardHtml: string, quotes: string[]): (string | undefined)[] {
  const text = collapseSpace(htmlToText(cardHtml));
  let loose: { text: string; offsets: number[] } | undefined;

  function findLoosely(quote: string): string | undefined {
    if (!loose) {
      const kept = [...foldInPlace(text).matchAll(SIGNIFICANT)];
      loose = {
        text: kept.map(([character]) => character).join(''),
        offsets: kept.map(({ index }) => index),
      };
    }
    const wanted = foldInPlace(quote).match(SIGNIFICANT)?.join('') ?? '';
    const at = wanted ? loose.text.indexOf(wanted) : -1;
    return at < 0
      ? undefined
      : text.slice(loose.offsets[at], (loose.offsets[at + wanted.length - 1] ?? 0) + 1);
  }

  return quotes.map((quote) =>
    quote && text.includes(quote) ? quote : (findLoosely(quote) ?? findLoosely(htmlToText(quote))),
  );
}
