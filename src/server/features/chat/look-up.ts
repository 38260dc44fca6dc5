import type { ChatSource, Topic } from '../../../contract/chat.ts';
import type { Faq } from '../../../contract/faqs.ts';
import {
  type Candidate,
  type FollowUp,
  isGuess,
  pickFollowUp,
} from '../../engine/answering/chat/follow-up.ts';
import { spaced } from '../../engine/answering/chat/phrases.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { PageScope } from '../../platform/scope.ts';
import { sha256 } from '../../platform/tokens.ts';
import { isStale, type VisibleFaq } from '../faqs/faqs.service.ts';
import type { Match, Search } from '../search/search.service.ts';

/** An FAQ or a passage of a card, as the chat treats both. */
export interface Found extends Candidate {
  source: ChatSource;
  html: string;
  /** The part of `html` to answer with. */
  excerpt: string;
  stale: boolean;
}

export interface Findings {
  sure?: Found;
  /** What is worth suggesting, the best first. */
  related: Found[];
}

/** Answers can be far longer, and reading eight of them whole would hold up other visitors. */
const READ_CHARS = 8000;

export function fromFaq(faq: Faq & VisibleFaq): Found {
  return {
    source: { faqId: faq.id, title: faq.question },
    title: faq.question,
    alternates: faq.alternates,
    html: faq.answer,
    excerpt: faq.answer,
    readText: () => htmlToText(faq.answer.slice(0, READ_CHARS)),
    fingerprint: sha256(`${faq.id} ${faq.answer}`),
    stale: isStale(faq),
  };
}

function fromMatch(match: Match, excerpt?: string): Found {
  if (match.kind === 'faq') return fromFaq(match.faq);
  const { card, passage } = match;
  return {
    source: { cardId: card.id, title: card.title, url: card.url ?? undefined },
    title: passage.headings.at(-1) ?? card.title,
    alternates: [],
    html: passage.html,
    excerpt: excerpt ?? passage.html,
    readText: () => passage.text,
    fingerprint: sha256(passage.html),
    stale: false,
  };
}

export async function lookUp(search: Search, scope: PageScope, question: string): Promise<Findings> {
  const { verdict, matches, excerpt } = await search.retrieve(scope, question, 'chat');
  if (verdict === 'none') return { related: [] };
  const related = matches
    .filter((match, index) => match.related || index === 0)
    .map((match, index) => fromMatch(match, index === 0 ? excerpt : undefined));
  const [best] = related;
  return { sure: verdict === 'sure' && best && !isGuess(question, best) ? best : undefined, related };
}

export async function lookUpFollowUp(
  search: Search,
  scope: PageScope,
  followUp: FollowUp,
  topic: Topic,
): Promise<Findings> {
  const { matches } = await search.retrieve(scope, followUp.query, 'chat');
  const candidates = matches.map((match) => fromMatch(match));
  const { named, mentioning, close } = pickFollowUp(followUp, topic, candidates);
  const alone = await lookUp(search, scope, followUp.message);

  const hasSubject = followUp.news.length > 0;
  // An FAQ's very question is no follow-up, though "How much does it cost?" yields to an answer on the topic.
  const isVerbatim = alone.sure && spaced(alone.sure.title) === spaced(followUp.message);
  if (isVerbatim && (hasSubject || !(named ?? mentioning))) return alone;

  // "What about Mexico?" may be about the last answer or about another FAQ. If both fit, the visitor chooses.
  const readings = distinct(named ? [named] : [mentioning, hasSubject ? alone.sure : undefined]);
  const [reading] = readings;
  return {
    sure: readings.length === 1 && !reading?.stale ? reading : undefined,
    related: distinct([...readings, ...close, ...(hasSubject ? alone.related : [alone.sure])]),
  };
}

function distinct(list: (Found | undefined)[]): Found[] {
  return [...new Map(list.flatMap((found) => (found ? [[found.fingerprint, found] as const] : []))).values()];
}
