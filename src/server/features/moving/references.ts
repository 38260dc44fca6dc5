import { faqLink } from '../../../contract/faq-links.ts';
import {
  articleReference,
  pictureReference,
  resolveReferences,
} from '../../engine/reading/articles/references.ts';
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

/** Leaves every other character as it is. Text has its angle brackets escaped, so only tags can match. */
export function rewriteAddresses(html: string, rewrite: (address: string, tag: string) => string): string {
  return html.replace(
    /(<(a|img)(?: [^<>]*?)? (?:href|src)=")([^"]*)/g,
    (_, start: string, tag: string, address: string) => start + rewrite(address, tag),
  );
}

/** For Askwell's own archive, whose texts must come back to the letter. The sanitiser drops what stays unresolved. */
export function resolveOwn(texts: string[], { ids, copies }: Addresses): string[] {
  const pictures = new Map(Array.from(copies, ([path, copy]) => [pictureReference(path), copy]));
  const articles = new Map(Array.from(ids, ([key, id]) => [articleReference(key), id]));
  return texts.map((html) =>
    rewriteAddresses(html, (address) => {
      const [reference = '', heading] = address.split('#');
      const id = articles.get(reference);
      return id ? faqLink(id, heading) : (pictures.get(address) ?? address);
    }),
  );
}
