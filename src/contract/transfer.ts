import { z } from 'zod';
import type { GenerationResult } from './authoring.ts';
import { leftOut, webAddress } from './cards.ts';
import { carriedTranslations } from './carried-translations.ts';
import { faq } from './faqs.ts';
import { atMost, line } from './fields.ts';
import { LIMITS } from './limits.ts';
import { withScheme } from './links.ts';
import { sectionPath } from './sections.ts';
import type { SiteSettings } from './settings.ts';

export const scrapedPage = z.object({ title: z.string(), html: z.string(), url: z.string(), leftOut });
export type ScrapedPage = z.infer<typeof scrapedPage>;

/** A page that the search of a website found. */
export interface WebsitePage {
  url: string;
  title: string;
  /** Likely to answer customers' questions. */
  suggested: boolean;
  /** The site's robots.txt asks programs to keep out, so it has not been visited. */
  disallowed: boolean;
  hasCard: boolean;
}
export interface WebsiteScan {
  pages: WebsitePage[];
}

export const pagesToRead = z.object({
  urls: z
    .array(webAddress)
    .min(1, 'Please tick at least one page.')
    .refine(...atMost(LIMITS.crawlPages, 'One reading', 'pages')),
  weekly: z.boolean().default(true),
});
export type PagesToRead = z.infer<typeof pagesToRead>;

export interface WebsiteRead {
  /** The cards of the pages, and last that of the business's details, if the pages give any. */
  cardIds: string[];
  skipped: { url: string; reason: string }[];
  /** Cards that now have the new text of a page that has changed. */
  updatedIds: string[];
  /** Cards that keep the owner's text although their page has changed, until the owner chooses. */
  pendingIds: string[];
  detailsCardId: string | null;
}

export const websiteDrafting = z.object({ url: webAddress, weekly: z.boolean().default(true) });
export type WebsiteDrafting = z.infer<typeof websiteDrafting>;

/**
 * What a website shows of itself, as settings for the owner's page. `PUT /api/MetaData` applies all or some of it.
 * The logo is a copy that Askwell serves. What was not found is left out.
 */
export type Brand = Partial<Pick<SiteSettings, 'pageName' | 'logo' | 'accentColor' | 'language'>>;

/** The result of the job `draft-website`, also while it runs. The job's `done` and `total` count within the stage. */
export interface WebsiteDraft extends WebsiteRead {
  url: string;
  stage: 'scanning' | 'reading' | 'drafting';
  /** How many pages the website has, how many of them are to be read, and how many have a card so far. */
  pagesFound: number;
  pagesTicked: number;
  pagesRead: number;
  brand: Brand;
  /** Null until drafting has begun. */
  generation: GenerationResult | null;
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
  /** The card holds the business's details, gathered from several pages. */
  isDetails: z.boolean(),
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
  .object({
    headerRow: position,
    questionColumn: position,
    answerColumn: position,
    keywordsColumn: position,
    sectionColumn: z
      .union([z.literal('auto'), position], 'A section column is a number, or "auto".')
      .describe('With "auto", it is found by its name. Without this, no column gives sections.'),
  })
  .partial();
export type ColumnChoice = z.infer<typeof columnChoice>;

const sheetLayout = z.object({
  columns: z.array(z.object({ name: z.string(), sample: z.string() })),
  headerRow: z.number(),
  questionColumn: z.number(),
  answerColumn: z.number(),
  keywordsColumn: z.number(),
  sectionColumn: z.number(),
  /** Nothing was read, because the columns have to be picked first. */
  unclear: z.boolean(),
});
export type SheetLayout = z.infer<typeof sheetLayout>;

const importedFaq = faq.omit({ order: true, revision: true }).partial().extend({
  slug: z.string().nullish(),
  sectionPath: sectionPath.optional(),
  translations: carriedTranslations.optional(),
  question: z.string(),
  id: z.number().nullish(),
});

export const importPreview = z.object({
  faqs: z.array(importedFaq),
  warnings: z.array(z.string()),
  sheet: sheetLayout.optional(),
});
export type ImportPreview = z.infer<typeof importPreview>;

export const exportFormat = z.enum(['csv', 'json', 'markdown']);
export type ExportFormat = z.infer<typeof exportFormat>;

/** Where a static site will lie, as a base address. */
export const exportAddress = line
  .overwrite((url) => withScheme(url, 'https'))
  .pipe(webAddress)
  .transform((url) => {
    const { origin, pathname } = new URL(url);
    return origin + pathname.replace(/\/(?:index\.html)?$/, '');
  });
