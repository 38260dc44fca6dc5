import type { Migration } from 'kysely';
import * as accounts from './001-accounts.ts';
import * as content from './002-content.ts';
import * as search from './003-search.ts';
import * as analytics from './004-analytics.ts';
import * as upkeep from './005-upkeep.ts';
import * as chat from './006-chat.ts';
import * as insights from './007-insights.ts';
import * as transfer from './008-transfer.ts';
import * as businessDetails from './009-business-details.ts';
import * as openQuestions from './010-open-questions.ts';
import * as nearMisses from './011-near-misses.ts';
import * as events from './012-events.ts';
import * as severalSites from './013-several-sites.ts';
import * as proposals from './014-proposals.ts';
import * as safeWrites from './015-safe-writes.ts';
import * as helpCentre from './016-help-centre.ts';
import * as domainsAndAccess from './017-domains-and-access.ts';
import * as leftOut from './018-left-out.ts';
import * as moving from './018-moving.ts';
import * as translations from './019-translations.ts';
import * as questionLanguages from './020-question-languages.ts';
import * as tokens from './021-tokens.ts';
import * as webhooks from './022-webhooks.ts';
import * as lookalikes from './023-lookalikes.ts';
import * as trueFigures from './024-true-figures.ts';
import * as chatVotes from './025-chat-votes.ts';
import * as oldDetails from './026-old-details.ts';

/** Applied in the order of their names. A released migration is never edited; add a new one. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-content': content,
  '003-search': search,
  '004-analytics': analytics,
  '005-upkeep': upkeep,
  '006-chat': chat,
  '007-insights': insights,
  '008-transfer': transfer,
  '009-business-details': businessDetails,
  '010-open-questions': openQuestions,
  '011-near-misses': nearMisses,
  '012-events': events,
  '013-several-sites': severalSites,
  '014-proposals': proposals,
  '015-safe-writes': safeWrites,
  '016-help-centre': helpCentre,
  '017-domains-and-access': domainsAndAccess,
  '018-moving': moving,
  '018-left-out': leftOut,
  '019-translations': translations,
  '020-question-languages': questionLanguages,
  '021-tokens': tokens,
  '022-webhooks': webhooks,
  '023-lookalikes': lookalikes,
  '024-true-figures': trueFigures,
  '025-chat-votes': chatVotes,
  '026-old-details': oldDetails,
};
