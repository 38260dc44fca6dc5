import { z } from 'zod';
import { ALL_TIME, nearestIn } from './days.ts';
import { faqId } from './faqs.ts';
import { atMost, id, line, text } from './fields.ts';
import { wantedLanguage } from './language-tags.ts';
import { LIMITS } from './limits.ts';

const onPage = z.object({ publicId: id });
/** Without a `visitorId`, the visitor is told apart by a daily salted hash. */
const byVisitor = onPage.extend({ visitorId: text.max(100).nullish() });

/** `language` is that of the page, if it is not the site's own. */
const inLanguage = byVisitor.extend({ language: wantedLanguage });

export const visitLog = inLanguage;
export const faqClickLog = onPage.partial().extend({ faqId });
export const suggestionLog = onPage.extend({ faqId });
export const categoryClickLog = onPage.extend({ categoryName: line.toLowerCase() });
export const linkClickLog = onPage.extend({
  faqId,
  href: text,
  type: z.enum(['mailto', 'link']).optional(),
});
export const searchLog = inLanguage.extend({
  query: line.min(1).refine(...atMost(LIMITS.questionChars, 'A search', 'characters')),
  /** How many FAQs the visitor was shown. */
  results: z.int().min(0),
});
export const voteLog = byVisitor.extend({ faqId, helpful: z.boolean() });

export type VisitLog = z.input<typeof visitLog>;
export type FaqClickLog = z.input<typeof faqClickLog>;
export type SuggestionLog = z.input<typeof suggestionLog>;
export type CategoryClickLog = z.input<typeof categoryClickLog>;
export type LinkClickLog = z.input<typeof linkClickLog>;
export type SearchLog = z.input<typeof searchLog>;
export type VoteLog = z.input<typeof voteLog>;

const day = z.iso
  .date('A date is a day of the calendar, written YYYY-MM-DD.')
  .overwrite((day) => nearestIn(ALL_TIME, day));

/** Days in the page's time zone, both included. An end that is left out is open. */
export const dateRange = z
  .object({ from: day.optional(), to: day.optional() })
  .refine(({ from, to }) => !from || !to || from <= to, 'The first day must not be after the last.');
export type DateRange = z.infer<typeof dateRange>;

export const visitorReport = z.object({ uniqueVisitors: z.number(), totalVisits: z.number() });

export const faqClicks = z.object({ id: z.number(), question: z.string(), clicks: z.number() });

const clicksByName = z.record(z.string(), z.number());
export const categoryReport = z.object({ categoryClicks: clicksByName });
export const linkReport = z.object({ innerLinkClicks: z.record(z.string(), clicksByName) });

/** Without `to`, the period ends today. Without `from`, it has `days` days. */
export const periodQuery = dateRange.safeExtend({
  days: z.coerce.number<number | string>().int().min(1).max(3660).default(30),
});
export type PeriodQuery = z.infer<typeof periodQuery>;

const activity = z.object({
  visitors: z.number(),
  views: z.number(),
  faqClicks: z.number(),
  searches: z.number(),
});
export type Activity = z.infer<typeof activity>;

const votes = { helpful: z.number(), unhelpful: z.number() };
const totals = activity.extend({
  ...votes,
  chats: z.object({ asked: z.number(), answered: z.number(), unsure: z.number(), declined: z.number() }),
  chatVotes: z
    .object({
      ...votes,
      rejected: z.number().describe('Those of `chats.answered` whose reply was voted down.'),
    })
    .describe("Votes on the chatbot's replies. `helpful` and `unhelpful` beside it are those on the page."),
});
export type Totals = z.infer<typeof totals>;

const timeline = z.object({
  interval: z.enum(['day', 'month']),
  /** Each point is named by its first day in the period. */
  points: z.array(
    activity.extend({
      day: z.string(),
      chats: z.number(),
      chatsAnswered: z.number(),
      chatsRejected: z.number(),
    }),
  ),
});
export type Timeline = z.infer<typeof timeline>;
export type Figure = Exclude<keyof Timeline['points'][number], 'day'>;

const rankings = z.object({
  faqs: z.array(faqClicks),
  suggestions: z.array(faqClicks).describe("Opened from the owner's own form."),
  votes: z.array(faqClicks.omit({ clicks: true }).extend(votes)),
  categories: z.array(z.object({ name: z.string(), clicks: z.number() })),
  links: z.array(faqClicks.extend({ href: z.string() })),
  searches: z.array(z.object({ query: z.string(), searches: z.number(), withoutResult: z.number() })),
  languages: z.array(
    z.object({
      language: z.string(),
      offered: z.boolean(),
      views: z.number().describe('Of pages in this language.'),
      preferred: z.number().describe('Views from browsers that prefer it.'),
      questions: z.number().describe('Searches and chat questions in it.'),
      unanswered: z.number(),
    }),
  ),
});
export type Rankings = z.infer<typeof rankings>;

export const overview = rankings.extend({
  period: z.object({ from: z.string(), to: z.string() }),
  today: z.string(),
  totals,
  /** The totals of as many days just before. */
  before: totals,
  timeline,
});
export type Overview = z.infer<typeof overview>;

export const exportedTable = z.enum(['days', ...rankings.keyof().options]);
export type ExportedTable = z.infer<typeof exportedTable>;
