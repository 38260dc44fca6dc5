import { resolveFaqLinks } from '../../../contract/faq-links.ts';
import { type Links, PATHS } from '../../../contract/site-addresses.ts';
import { presentAnswer } from '../../../viewer/answer-html.ts';
import { isolateNumbers } from '../../../viewer/numbers.ts';
import type { ShownFaq, View } from '../../../viewer/page/model.ts';
import { inTheme } from '../../../viewer/page/theme.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { VisibleFaq } from '../faqs/faqs.service.ts';
import type { Marked } from './edition.ts';
import type { Outline } from './outline.ts';

export function linkFiles(html: string, links: Links): string {
  return html.replace(
    /(<(?:img|a) [^>]*?(?:src|href)=")(\/uploads\/[^"]*)/g,
    (_, start: string, address: string) => start + links.toFile(address),
  );
}

/** Leads links to other FAQs to their pages. One to an FAQ that visitors don't get is left as its words. */
export function linkFaqs(html: string, links: Links, { byId }: Outline): string {
  return resolveFaqLinks(html, (id) => {
    const entry = byId.get(id);
    return entry && links.to(PATHS.answer(entry.slug));
  });
}

export function toShownFaq(
  { settings, links, texts }: View,
  {
    id,
    question,
    answer,
    slug,
    tags,
    lang,
  }: Marked<Pick<VisibleFaq, 'id' | 'question' | 'answer' | 'slug' | 'tags'>>,
  formerIds: number[] = [],
): ShownFaq {
  const html = inTheme(settings, (theme) => presentAnswer(answer, theme, texts.answer));
  return {
    id,
    formerIds,
    question,
    lang,
    path: PATHS.answer(slug),
    tags,
    html: isolateNumbers(linkFiles(html, links)),
    text: htmlToText(answer),
  };
}
