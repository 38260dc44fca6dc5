const PLACEHOLDER =
  /\{\{|\{%|%7B%7B|\$\{|\[(?:insert|your|company|business|todo|tbd)\b[^\]]{0,40}\]|lorem ipsum/i;
/** What Markdown leaves of a link whose address was a placeholder. */
const UNPARSED_LINK = /\[([^\][]{1,200})\]\(\{\{[^}]{0,100}\}\}[^)]{0,100}\)/g;

export function hasPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

export function withoutUnparsedLinks(text: string): string {
  return text.replace(UNPARSED_LINK, '$1');
}
