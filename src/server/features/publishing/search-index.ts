import type { IndexedFaq } from '../../../contract/search.ts';
import { linksFrom, PATHS } from '../../../contract/site-addresses.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { mapFaqs } from './outline.ts';
import type { Publication } from './publication.ts';

/** A visitor downloads the whole index, so on a large site it holds only the start of each answer. */
const INDEX_CHARS = 4_000_000;

export async function searchIndex(publication: Publication): Promise<string> {
  const {
    place,
    outline: { entries },
  } = publication;
  const links = linksFrom(place, PATHS.searchIndex);
  const share = Math.floor(INDEX_CHARS / entries.length);
  const faqs = await mapFaqs(
    publication,
    entries,
    ({ id, question, slug, tags, answer, lang }): IndexedFaq => ({
      id,
      question,
      url: links.to(PATHS.answer(slug)),
      language: lang,
      tags: tags.map((tag) => publication.outline.texts.keywords.get(tag) ?? tag),
      text: htmlToText(answer).slice(0, share),
    }),
  );
  return JSON.stringify(faqs);
}
