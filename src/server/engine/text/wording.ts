import { fold } from './words.ts';

/** The folded words, as spaces and punctuation part them. Unlike search, it leaves Chinese and Japanese whole. */
export function spacedWords(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function wordSet(list: string): Set<string> {
  return new Set(list.split(' '));
}

/** Equal for two texts that differ only in case, accents and punctuation. */
export function keyOf(text: string): string {
  return spacedWords(text).join(' ');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A heading without its numbering, decoration and closing punctuation. */
export function bareHeading(heading: string): string {
  return heading
    .replace(/^[^\p{L}\p{N}¿"“'‘«]+/u, '')
    .replace(/^(?:§\s?)?\d{1,2}(?:(?:\.\d{1,2})+\.?|[.)])\s+/, '')
    .replace(/[\s.:!\p{Extended_Pictographic}\p{Variation_Selector}]+$/u, '');
}

/** At most `maxChars` from the start of a text, ending on a whole word where it has any. */
export function startOf(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const space = text.lastIndexOf(' ', maxChars);
  return text.slice(0, space > maxChars / 2 ? space : maxChars).replace(/[\ud800-\udbff]$/, '');
}
