import { detectLanguage } from '../../text/detect-language.ts';
import { collapseSpace, htmlToText, textOf } from '../plain-text.ts';
import type { WebPage } from '../web/page.ts';
import { ownOrganisations, textIn } from './structured.ts';

const MOST_NAME_CHARS = 80;

/** What the business calls itself, or nothing. */
export function nameOf(page: WebPage): string {
  const names = [
    page.siteName,
    ...ownOrganisations(page).map(({ name }) => htmlToText(textIn(name) ?? '')),
    page.title,
  ];
  return names.map(collapseSpace).find((name) => name && name.length <= MOST_NAME_CHARS) ?? '';
}

/** The text counts for more than `lang`, which a theme sets to English and nobody changes. */
export function languageOf(page: WebPage): string | undefined {
  const declared = page.head.find(({ tag }) => tag === 'html')?.attributes.lang;
  return detectLanguage(textOf([page.body])) ?? declared?.slice(0, 2).toLowerCase();
}
