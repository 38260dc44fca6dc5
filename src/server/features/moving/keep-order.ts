import { LIMITS } from '../../../contract/limits.ts';
import type { Article } from '../../engine/reading/articles/article.ts';
import { cutTo } from './placing.ts';

/**
 * Visitors find what has no section after all sections. So top-level articles that their author put before a section
 * get one too, shared by those that stand together and named after the first that is public.
 */
export function withOrderKept<T extends Article>(articles: T[]): T[] {
  const end = articles.findLastIndex(({ section }) => section.length > 0);
  let name: string | undefined;
  return articles.map((article, at) => {
    if (article.section.length > 0) name = undefined;
    if (article.section.length > 0 || at > end || !article.isPlaced) return article;
    if (!article.withheld) name ??= cutTo(LIMITS.sectionNameChars, article.title);
    return name ? { ...article, section: [name] } : article;
  });
}
