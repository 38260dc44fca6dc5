const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** Digits in groups, as in a phone or account number. Wider gaps, as in "9 - 17", part two numbers. */
const GROUPED_NUMBER = /((?:\(?\+)?(?:\(\p{Nd}+\)|\p{Nd})(?:\)?[ \u00a0.-]?(?:\(\p{Nd}+\)|\p{Nd})){5,})/u;

/**
 * Cuts text into pieces, of which every second one is a number that must be kept left to right. Among right-to-left
 * words, a browser would show its groups in reverse.
 */
export function splitAtNumbers(text: string): string[] {
  return RIGHT_TO_LEFT.test(text) ? text.split(GROUPED_NUMBER) : [text];
}

/** The same for sanitised HTML, in which every `<` starts a tag. */
export function isolateNumbers(html: string): string {
  if (!RIGHT_TO_LEFT.test(html)) return html;
  return html.replace(
    new RegExp(`<[^>]*>|&#?\\w+;|${GROUPED_NUMBER.source}`, 'gu'),
    (found, number?: string) => (number ? `<bdi dir="ltr">${number}</bdi>` : found),
  );
}
