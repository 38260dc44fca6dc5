import { LIMITS } from '../../../contract/limits.ts';
import { excerptOf } from '../../../contract/matching-line.ts';
import type { FoundFaq } from '../../../contract/search.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { createThrottle } from '../../platform/access/rate-limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, isVisible } from '../faqs/faqs.service.ts';
import type { Search } from './search.service.ts';

/** Generous, because results come as a visitor types and an office shares one address. */
const SEARCHES = { name: 'search', max: 600, windowMs: MINUTE, what: 'searches' };
/** How much of an answer and of a query is read to find the line that a result shows. */
const READ_CHARS = { answer: 12_000, query: 200 };

/** The results as a visitor sees them, each with its link and a line of its answer. */
export type VisitorSearch = (ip: string, scope: SiteScope, query: string) => Promise<FoundFaq[]>;

export function createVisitorSearch(deps: Deps, search: Search): VisitorSearch {
  const throttle = createThrottle(deps.config, SEARCHES);
  return async (ip, scope, query) => {
    throttle(ip);
    const results = await search.find(scope, query.slice(0, LIMITS.chatChars));
    const faqs = await findFaqs(
      deps,
      scope,
      results.map(({ id }) => id),
    );
    return faqs.filter(isVisible).map(({ id, question, url, answer }) => {
      const text = htmlToText(answer.slice(0, READ_CHARS.answer));
      return { id, question, url, excerpt: excerptOf(question, text, query.slice(0, READ_CHARS.query)) };
    });
  };
}
