import Papa from 'papaparse';
import type { ExportedTable } from '../../../contract/analytics.ts';
import type { Period } from '../../../contract/days.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { rankLanguages } from './languages.service.ts';
import {
  rankCategories,
  rankFaqs,
  rankLinks,
  rankSearches,
  rankSuggestions,
  rankVotes,
} from './reports.service.ts';
import { drawTimeline } from './timeline.ts';

const ROWS = 10_000;
/** Without it, Excel reads the file in the computer's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

type Export = (deps: Deps, scope: SiteScope, period: Period) => Promise<string>;

function table<Row>(
  load: (deps: Deps, scope: SiteScope, period: Period, limit: number) => Promise<Row[]>,
  columns: Record<string, keyof Row>,
): Export {
  return async (deps, scope, period) => {
    const rows = (await load(deps, scope, period, ROWS)).map((row) =>
      Object.values(columns).map((field) => row[field]),
    );
    return BYTE_ORDER_MARK + Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: true });
  };
}

export const EXPORTS: Record<ExportedTable, Export> = {
  days: table(async (deps, scope, period) => (await drawTimeline(deps, scope, period, 'day')).points, {
    Day: 'day',
    'Unique visitors': 'visitors',
    Views: 'views',
    'FAQ clicks': 'faqClicks',
    Searches: 'searches',
    'Chat questions': 'chats',
    'Chat questions answered': 'chatsAnswered',
    'Chat answers voted down': 'chatsRejected',
  }),
  faqs: table(rankFaqs, { Clicks: 'clicks', Question: 'question', 'FAQ id': 'id' }),
  suggestions: table(rankSuggestions, { Read: 'clicks', Question: 'question', 'FAQ id': 'id' }),
  votes: table(rankVotes, {
    Helpful: 'helpful',
    'Not helpful': 'unhelpful',
    Question: 'question',
    'FAQ id': 'id',
  }),
  categories: table(rankCategories, { Clicks: 'clicks', Category: 'name' }),
  links: table(rankLinks, { Clicks: 'clicks', Link: 'href', Question: 'question', 'FAQ id': 'id' }),
  searches: table(rankSearches, { Searches: 'searches', 'Without result': 'withoutResult', Query: 'query' }),
  languages: table(rankLanguages, {
    Language: 'language',
    Offered: 'offered',
    Views: 'views',
    'Views from browsers that prefer it': 'preferred',
    Questions: 'questions',
    Unanswered: 'unanswered',
  }),
};
