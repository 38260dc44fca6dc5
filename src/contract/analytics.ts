import { z } from 'zod';
import { faqId } from './faqs.ts';
import { atMost, id, line, text } from './fields.ts';
import { LIMITS } from './limits.ts';

const onPage = z.object({ publicId: id });
/** Without a `visitorId`, the visitor is told apart by a daily salted hash. */
const byVisitor = onPage.extend({ visitorId: text.max(100).nullish() });

export const visitLog = byVisitor;
export const faqClickLog = onPage.partial().extend({ faqId });
export const categoryClickLog = onPage.extend({ categoryName: line.toLowerCase() });
export const linkClickLog = onPage.extend({
  faqId,
  href: text,
  type: z.enum(['mailto', 'link']).optional(),
});
export const searchLog = byVisitor.extend({
  query: line.min(1).refine(...atMost(LIMITS.questionChars, 'A search', 'characters')),
  /** How many FAQs the visitor was shown. */
  results: z.int().min(0),
});
export const voteLog = byVisitor.extend({ faqId, helpful: z.boolean() });

export type VisitLog = z.input<typeof visitLog>;
export type FaqClickLog = z.input<typeof faqClickLog>;
export type CategoryClickLog = z.input<typeof categoryClickLog>;
export type LinkClickLog = z.input<typeof linkClickLog>;
export type SearchLog = z.input<typeof searchLog>;
export type VoteLog = z.input<typeof voteLog>;

const DAY_FORM = 'A date is written YYYY-MM-DD and lies in the years 2000 to 2099.';
const day = z.iso.date(DAY_FORM).startsWith('20', DAY_FORM);

/** Days in the page's time zone, both included. An end that is left out is open. */
export const dateRange = z
  .object({ from: day.optional(), to: day.optional() })
  .refine(({ from, to }) => !from || !to || from <= to, 'The first day must not be after the last.');
export type DateRange = z.infer<typeof dateRange>;

export const visitorReport = z.object({ uniqueVisitors: z.number(), totalVisits: z.number() });
export type VisitorReport = z.infer<typeof visitorReport>;

export const faqClicks = z.object({ id: z.number(), question: z.string(), clicks: z.number() });
export type FaqClicks = z.infer<typeof faqClicks>;

const clicksByName = z.record(z.string(), z.number());
export const categoryReport = z.object({ categoryClicks: clicksByName });
export const linkReport = z.object({ innerLinkClicks: z.record(z.string(), clicksByName) });
