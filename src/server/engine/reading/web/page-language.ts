import { detectLanguage } from '../../text/detect-language.ts';
import { textOf } from '../plain-text.ts';
import { mainText } from './main-text.ts';
import type { WebPage } from './page.ts';

/** The text counts for more than `lang`, which a theme sets to English and nobody changes. */
export function languageOf(page: WebPage): string | undefined {
  const declared = page.head.find(({ tag }) => tag === 'html')?.attributes.lang;
  return detectLanguage(textOf(mainText(page))) ?? declared?.slice(0, 2).toLowerCase();
}
