import type { IndexedFaq } from '../../../contract/search.ts';
import { linksFrom, PATHS } from '../../../contract/site-addresses.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { mapFaqs } from './outline.ts';
import type { Publication } from './publication.ts';

/** A visitor downloads the whole index, so on a large site it holds only the start of each answer. */
const INDEX_CHARS = 4_000_000;

export async function searchIndex({ deps, site, place, outline: { entries } }: Publication): Promise<string> {
  const links = linksFrom(place, PATHS.searchIndex);
  const share = Math.floor(INDEX_CHARS / entries.length);
  const faqs = await mapFaqs(
    deps,
    site.scope,
    entries,
    ({ id, question, slug, tags, answer }): IndexedFaq => ({
      id,
      question,
      url: links.to(PATHS.answer(slug)),
      tags,
      text: htmlToText(answer).slice(0, share),
    }),
  );
  return JSON.stringify(faqs);
}
