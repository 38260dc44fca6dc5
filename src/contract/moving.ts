import { z } from 'zod';
import { webAddress } from './cards.ts';
import { faqId } from './faqs.ts';
import { atMost, line } from './fields.ts';
import { LIMITS } from './limits.ts';
import { toOldPath } from './old-paths.ts';

const reportedArticle = z.object({
  /** Null for one that was left out. */
  faqId: z.number().nullable(),
  title: z.string(),
  /** The file or address that it was read from. */
  source: z.string(),
  outcome: z.enum(['added', 'proposed', 'unchanged', 'left-out']),
  /** It was not public where it came from. */
  withheld: z.boolean(),
  brokenLinks: z.number(),
  lostPictures: z.number(),
  /** Sentences on all that needs a look. */
  notes: z.array(z.string()),
});
export type ReportedArticle = z.infer<typeof reportedArticle>;

export const importReport = z.object({
  id: z.string(),
  /** The archive's file name, or the help centre's address. */
  name: z.string(),
  at: z.number(),
  pictures: z.number(),
  redirects: z.number(),
  articles: z.array(reportedArticle),
  /** Sentences on what belongs to no one article. */
  notes: z.array(z.string()),
});
export type ImportReport = z.infer<typeof importReport>;

export const latestImport = z.object({
  report: importReport.nullable(),
  /** The drafts that it added and that are not published yet, but for the withheld ones. */
  readyIds: z.array(z.number()),
});
export type LatestImport = z.infer<typeof latestImport>;

/** The result of an import's job. While it runs, `done` and `total` count within the stage. */
export interface ImportResult {
  stage: 'reading' | 'pictures' | 'articles' | 'saving' | 'done';
  /** The new drafts, in the articles' order. */
  ids: number[];
  /** FAQs from an earlier import that have a proposal now. */
  proposedIds: number[];
  warnings: string[];
}

export const oldPath = line
  .refine(...atMost(LIMITS.linkChars, 'An old address', 'characters'))
  .overwrite((typed) => toOldPath(typed) ?? '')
  .min(1, 'Please give the old address of a page, such as /docs/refunds.');

export const redirect = z.object({
  path: z.string(),
  faqId: z.number().nullable(),
  /** The FAQ's question. */
  title: z.string().nullable(),
  url: z.string(),
  /** False while the FAQ is not shown to visitors. */
  works: z.boolean(),
});
export type Redirect = z.infer<typeof redirect>;

export const redirectEdit = z.object({
  path: oldPath,
  faqId: faqId.nullish(),
  url: webAddress.nullish().describe('Instead of `faqId`'),
  replaces: oldPath.optional().describe('The `path` that it had until now'),
});
export type RedirectEdit = z.infer<typeof redirectEdit>;

export const redirectFormat = z.enum(['csv', 'nginx', 'caddy', 'netlify']);
export type RedirectFormat = z.infer<typeof redirectFormat>;
