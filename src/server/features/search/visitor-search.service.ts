import type { Language } from '../../../contract/appearance.ts';
import { chooseLanguage, offeredLanguages } from '../../../contract/languages.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { excerptOf } from '../../../contract/matching-line.ts';
import type { FoundFaq } from '../../../contract/search.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { languageAmong } from '../../engine/text/language-among.ts';
import { createThrottle } from '../../platform/access/rate-limits.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, isVisible } from '../faqs/faqs.service.ts';
import { inLanguage } from '../faqs/in-language.service.ts';
import type { Site } from '../sites/sites.service.ts';
import type { Search } from './search.service.ts';

/** Generous, because results come as a visitor types and an office shares one address. */
const SEARCHES = { name: 'search', max: 600, windowMs: MINUTE, what: 'searches' };
/** How much of an answer and of a query is read to find the line that a result shows. */
const READ_CHARS = { answer: 12_000, query: 200 };

/** The results as a visitor sees them, each with its link and a line of its answer. Unless a language is wanted, in the query's. */
export type VisitorSearch = (ip: string, site: Site, query: string, wanted?: string) => Promise<FoundFaq[]>;

/** Which of several offered languages a visitor has written in, if that is plain. */
export function writtenIn({ settings }: Site, text: string): Language | undefined {
  return settings.languages.length > 0 ? languageAmong(text, offeredLanguages(settings)) : undefined;
}

export function createVisitorSearch(deps: Deps, search: Search): VisitorSearch {
  const throttle = createThrottle(deps.config, SEARCHES);
  return async (ip, site, query, wanted) => {
    throttle(ip);
    const { scope, settings } = site;
    const written = writtenIn(site, query);
    const shown = chooseLanguage(settings, wanted || written);
    const results = await search.find(scope, query.slice(0, LIMITS.chatChars), written ?? shown);
    const faqs = await findFaqs(
      deps,
      scope,
      results.map(({ id }) => id),
    );
    const found = await inLanguage(deps, site, shown, faqs.filter(isVisible));
    return found.map(({ id, question, url, answer, language }) => {
      const text = htmlToText(answer.slice(0, READ_CHARS.answer));
      return {
        id,
        question,
        url,
        language,
        excerpt: excerptOf(question, text, query.slice(0, READ_CHARS.query)),
      };
    });
  };
}
