import type { ChatSource } from '../../../contract/chat.ts';
import type { Faq } from '../../../contract/faqs.ts';
import { partAnchor } from '../../../contract/publishing.ts';
import type { Offer } from '../../engine/answering/chat/near-miss.ts';
import { findingWords, withTextFragment } from '../../engine/answering/chat/place.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { isStale, type VisibleFaq } from '../faqs/faqs.service.ts';
import type { Match } from '../search/search.service.ts';

/** An FAQ or a passage of a card, as the chat treats both. */
export interface Found extends Offer {
  source: ChatSource;
  /** An FAQ's question, or a passage's heading. */
  title: string;
  html: string;
  /** The part of `html` to answer with. */
  excerpt: string;
  stale: boolean;
}

/** Answers can be far longer, and reading one whole would hold up other visitors. */
const READ_CHARS = 8000;

export function fromFaq(faq: Faq & VisibleFaq & { language?: string }, excerpt = faq.answer): Found {
  return {
    id: String(faq.id),
    source: {
      faqId: faq.id,
      title: faq.question,
      url: faq.url,
      ...(faq.language && { language: faq.language }),
    },
    title: faq.question,
    wordings: [faq.question, ...faq.alternates],
    html: faq.answer,
    excerpt,
    readText: () => htmlToText((faq.answer.length > READ_CHARS ? excerpt : faq.answer).slice(0, READ_CHARS)),
    fingerprint: sha256(`${faq.id} ${faq.answer}`),
    stale: isStale(faq),
  };
}

export function fromMatch(match: Match): Found {
  if (match.kind === 'faq') return fromFaq(match.faq, match.excerpt);
  const { card, passage, excerpt } = match;
  const title = passage.headings.at(-1) ?? card.title;
  return {
    id: card.id,
    source: { cardId: card.id, title: card.title, url: card.url ?? undefined },
    title,
    wordings: [title],
    html: passage.html,
    excerpt,
    readText: () => passage.text,
    fingerprint: sha256(passage.html),
    stale: false,
  };
}

/** The source, with the address of the part that answers where its own address holds more. */
export function cite({ source, html, excerpt }: Found, asked: string): ChatSource {
  const { faqId, url } = source;
  const words = url && !(faqId && excerpt === html) && findingWords(excerpt.slice(0, READ_CHARS), asked);
  if (!words) return source;
  return { ...source, partUrl: faqId ? url + partAnchor(faqId, words) : withTextFragment(url, words) };
}
