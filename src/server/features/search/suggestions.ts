import { chooseLanguage } from '../../../contract/languages.ts';
import type { FoundFaq, SuggestionRequest, Suggestions } from '../../../contract/search.ts';
import { textsIn } from '../../../contract/texts/index.ts';
import { splitSentences } from '../../engine/text/sentences.ts';
import type { Site } from '../sites/sites.service.ts';
import { type VisitorSearch, writtenIn } from './visitor-search.service.ts';

const SHOWN = 3;
const LATEST_SENTENCES = 6;
/** Anything shorter is a greeting, a name, or a sentence just begun. */
const LEAST_CHARS = 8;

/** Each sentence is searched by itself: in a whole letter, the courtesies drown the question. */
export async function suggest(
  find: VisitorSearch,
  ip: string,
  site: Site,
  { text, language: wanted }: SuggestionRequest,
): Promise<Suggestions> {
  const language = chooseLanguage(site.settings, wanted || writtenIn(site, text));
  const sentences = splitSentences(text).filter(({ length }) => length >= LEAST_CHARS);
  const lists: FoundFaq[][] = [];
  for (const sentence of sentences.slice(-LATEST_SENTENCES))
    lists.push(await find(ip, site, sentence, language));

  const bestFirst = lists
    .flatMap((list) => [...list.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, faq]) => faq);
  return {
    heading: textsIn(language, site.settings.ownTexts).page.perhaps,
    results: bestFirst.filter((faq) => faq === bestFirst.find(({ id }) => id === faq.id)).slice(0, SHOWN),
  };
}
