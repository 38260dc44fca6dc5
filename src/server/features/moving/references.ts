import { faqLink } from '../../../contract/faq-links.ts';
import { resolveReferences } from '../../engine/reading/articles/references.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { foreignImages } from '../../platform/html/sanitize.ts';

/** Where the articles and pictures are here: by key, and by path in the archive or address. */
export interface Addresses {
  ids: ReadonlyMap<string, number>;
  copies: ReadonlyMap<string, string>;
}

export function findOutsidePictures(texts: string[]): string[][] {
  return texts.map((html) => {
    try {
      return /<img/i.test(html) ? foreignImages(html) : [];
    } catch (error) {
      // The same refusal comes again when the text is sanitised, and is reported then.
      if (error instanceof AppError) return [];
      throw error;
    }
  });
}

export function resolveAll(texts: string[], { ids, copies }: Addresses): string[] {
  function article(key: string, heading: string): string | undefined {
    const id = ids.get(key);
    return id === undefined ? undefined : faqLink(id, heading);
  }
  return texts.map((html) => resolveReferences(html, { article, picture: (path) => copies.get(path) }));
}
