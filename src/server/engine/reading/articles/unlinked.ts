import type { Article } from './article.ts';
import type { Body } from './body.ts';

/** An article whose links and pictures are still as its author wrote them. */
export interface Unlinked extends Omit<Article, 'html' | 'pictures' | 'missingPictures' | 'brokenLinks'> {
  body: Pick<Body, 'html' | 'anchors'>;
  /** The file that it lies in. */
  path: string;
  /** The number or code that links to it hold, whatever else they say. */
  id?: string | undefined;
}

/** All that an archive holds, before its articles are linked. */
export interface Collection {
  articles: Unlinked[];
  /** The folders from which a path with a leading slash may start. */
  roots: string[];
  /** Where it was published, as `https://help.example.com`, if it says so. */
  origin: string | undefined;
  notes: string[];
}
