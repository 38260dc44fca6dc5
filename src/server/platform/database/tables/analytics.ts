import type { Bit } from '../schema.ts';

/**
 * What a daily count counts, and so what its `key` is:
 * - `total`: the kind of event, such as `visit`
 * - `visitors`: the day on which these visitors last came before, or nothing for new ones
 * - `faq`, `suggestion`, `helpful`, `unhelpful`: an FAQ's id
 * - `link`: an FAQ's id, a space, and the link as written
 * - `category`: a keyword
 * - `search`, `missed`: a query, and a query that found nothing
 * - `language`: a language's code, a space, and `views`, `preferred`, `questions` or `unanswered`
 */
export type Measure =
  | 'total'
  | 'visitors'
  | 'faq'
  | 'suggestion'
  | 'helpful'
  | 'unhelpful'
  | 'link'
  | 'category'
  | 'search'
  | 'missed'
  | 'language';

// Days are written YYYY-MM-DD, in the time zone that the site had at the time.
export interface AnalyticsTables {
  daily_counts: { page_id: string; measure: Measure; day: string; key: string; count: number };
  daily_visitors: { page_id: string; visitor: string; day: string };
  faq_votes: {
    page_id: string;
    visitor: string;
    faq_id: number;
    day: string;
    helpful: Bit;
    voted_at: number;
  };
  missed_searches: {
    page_id: string;
    visitor: string;
    query: string;
    searched_at: number;
    language: string | null;
  };
  /** Each visitor's latest search, which they may still be typing. */
  last_searches: {
    page_id: string;
    visitor: string;
    query: string;
    found: Bit;
    language: string | null;
    day: string;
    searched_at: number;
  };
  /** The days that have counts. `first_click_at` is when an answer was first opened. */
  counted_days: { page_id: string; day: string; time_zone: string; first_click_at: number | null };
  visitor_salts: { day: string; salt: string };
}
