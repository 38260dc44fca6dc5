import { z } from 'zod';
import { webAddress } from './cards.ts';
import { faq } from './faqs.ts';
import { atMost } from './fields.ts';
import { LIMITS } from './limits.ts';

export const scrapedPage = z.object({ title: z.string(), html: z.string(), url: z.string() });
export type ScrapedPage = z.infer<typeof scrapedPage>;

/** A page that the search of a website found. */
export interface SitePage {
  url: string;
  title: string;
  /** Likely to answer customers' questions. */
  suggested: boolean;
  /** The site's robots.txt asks programs to keep out, so it has not been visited. */
  disallowed: boolean;
  hasCard: boolean;
}
export interface SiteScan {
  pages: SitePage[];
}

export const siteReading = z.object({
  urls: z
    .array(webAddress)
    .min(1, 'Please tick at least one page.')
    .refine(...atMost(LIMITS.crawlPages, 'One reading', 'pages')),
  weekly: z.boolean().default(false),
});
export type SiteReading = z.infer<typeof siteReading>;

export interface SiteRead {
  cardIds: string[];
  skipped: { url: string; reason: string }[];
}

/** What is known about the page behind a card. */
export const cardSource = z.object({
  cardId: z.string(),
  weekly: z.boolean(),
  readAt: z.number().nullable(),
  /** Why the last attempt failed. */
  error: z.string().nullable(),
  /** The page says something else than the card, and the owner has to choose. */
  hasPending: z.boolean(),
  hasEarlier: z.boolean(),
});
export type CardSource = z.infer<typeof cardSource>;

export const cardTexts = z.object({
  current: z.string(),
  pending: z.string().nullable(),
  earlier: z.string().nullable(),
});
export type CardTexts = z.infer<typeof cardTexts>;

export const reread = z.object({ outcome: z.enum(['unchanged', 'updated', 'pending']) });
export type Reread = z.infer<typeof reread>;

/** Rows and columns count from 1, as in a spreadsheet. 0 means none. */
const position = z.coerce.number<number | string>().int().min(0).max(1000);
export const columnChoice = z
  .object({ headerRow: position, questionColumn: position, answerColumn: position, keywordsColumn: position })
  .partial();
export type ColumnChoice = z.infer<typeof columnChoice>;

const sheetLayout = z.object({
  columns: z.array(z.object({ name: z.string(), sample: z.string() })),
  headerRow: z.number(),
  questionColumn: z.number(),
  answerColumn: z.number(),
  keywordsColumn: z.number(),
  /** Nothing was read, because the columns have to be picked first. */
  unclear: z.boolean(),
});
export type SheetLayout = z.infer<typeof sheetLayout>;

const importedFaq = faq
  .omit({ order: true, revision: true })
  .partial()
  .extend({ question: z.string(), id: z.number().nullish() });

export const importPreview = z.object({
  faqs: z.array(importedFaq),
  warnings: z.array(z.string()),
  sheet: sheetLayout.optional(),
});
export type ImportPreview = z.infer<typeof importPreview>;

export const exportFormat = z.enum(['csv', 'json', 'markdown']);
export type ExportFormat = z.infer<typeof exportFormat>;
