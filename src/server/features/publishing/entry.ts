import type { Language } from '../../../contract/appearance.ts';
import { linkedFaqIds } from '../../../contract/faq-links.ts';
import { PATHS } from '../../../contract/site-addresses.ts';
import type { PageLink } from '../../../viewer/page/model.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { startOf } from '../../engine/text/wording.ts';
import { contentTerms } from '../../engine/text/words.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import type { VisibleFaq } from '../faqs/faqs.service.ts';

/** What the site's other pages need to know of an FAQ. */
export interface Entry
  extends Pick<VisibleFaq, 'id' | 'question' | 'slug' | 'tags' | 'sectionId' | 'updatedAt'> {
  /** Set where it is shown in another language than the page's, for want of a translation. */
  lang?: Language;
  chars: number;
  /** Changes with the answer. */
  fingerprint: string;
  /** What the question and the keywords are about. */
  terms: string[];
  /** The FAQs that the answer links to. */
  linkedIds: number[];
  /** The start of the answer, if it is pinned. */
  notice?: string;
}

const NOTICE_CHARS = 200;

export function shortened(text: string, maxChars: number): string {
  return text.length > maxChars ? `${startOf(text, maxChars)}…` : text;
}

export function toEntry({
  id,
  question,
  answer,
  slug,
  tags,
  sectionId,
  updatedAt,
  pinned,
  lang,
}: VisibleFaq & Pick<Entry, 'lang'>): Entry {
  return {
    id,
    question,
    slug,
    tags,
    sectionId,
    updatedAt,
    lang,
    chars: question.length + answer.length,
    fingerprint: sha256(answer),
    terms: [...new Set(contentTerms([question, ...tags].join(' ')))],
    linkedIds: linkedFaqIds(answer),
    notice: pinned ? shortened(htmlToText(answer), NOTICE_CHARS) : undefined,
  };
}

export function linkTo({ slug, question, lang }: Entry): PageLink {
  return { path: PATHS.answer(slug), title: question, lang };
}
