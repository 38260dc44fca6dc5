import { storable } from '../../../contract/fields.ts';
import type { ImportReport, ImportResult, ReportedArticle } from '../../../contract/moving.ts';
import type { Article, Withheld } from '../../engine/reading/articles/article.ts';
import { cutTo } from './placing.ts';

export const WITHHELD: Record<Withheld, string> = {
  draft: 'It was a draft, so look at it before you publish it.',
  unlisted: 'It was unlisted. Once published here, everyone can find it.',
  restricted: 'It was restricted to certain users. Once published here, all your visitors can read it.',
};
const MOST_NAMED = 10;

function named(address: string): string {
  return address.startsWith('data:') ? 'in the text' : cutTo(200, address);
}

function listed(addresses: string[]): string {
  const rest = addresses.length - MOST_NAMED;
  return addresses.slice(0, MOST_NAMED).map(named).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** `failures` are those of the article's own pictures, each with its reason. */
export function describeArticle(
  article: Article,
  failures: [source: string, reason: string][],
): Omit<ReportedArticle, 'faqId' | 'outcome'> {
  const { title, source, withheld, missingPictures, brokenLinks } = article;
  const notes = [
    withheld ? WITHHELD[withheld] : [],
    article.notes,
    missingPictures.length > 0 ? `Pictures that are missing: ${listed(missingPictures)}.` : [],
    failures.map(([source, reason]) => `The picture ${named(source)} could not be copied. ${reason}`),
    brokenLinks.length > 0 ? `Links that lead nowhere, and are plain words now: ${listed(brokenLinks)}.` : [],
  ];
  return {
    title,
    source: storable(source),
    withheld: withheld !== undefined,
    brokenLinks: brokenLinks.length,
    lostPictures: missingPictures.length + failures.length,
    notes: notes.flat().map(storable),
  };
}

export function resultOf({ articles, notes }: ImportReport): ImportResult {
  const idsOf = (wanted: ReportedArticle['outcome']): number[] =>
    articles.flatMap(({ faqId, outcome }) => (outcome === wanted && faqId) || []);
  return {
    stage: 'done',
    ids: idsOf('added'),
    proposedIds: idsOf('proposed'),
    warnings: [
      ...notes,
      ...articles.flatMap(({ title, source, notes }) =>
        notes.map((note) => `“${title}” (${source}): ${note}`),
      ),
    ],
  };
}
