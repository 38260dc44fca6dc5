import type { Kysely } from 'kysely';
import type { AccountTables } from './tables/accounts.ts';
import type { AnalyticsTables } from './tables/analytics.ts';
import type { ChatTables } from './tables/chat.ts';
import type { ContentTables } from './tables/content.ts';
import type { EventTables } from './tables/events.ts';
import type { InsightTables } from './tables/insights.ts';
import type { MovingTables } from './tables/moving.ts';
import type { NoticeTables } from './tables/notices.ts';
import type { OpenQuestionTables } from './tables/open-questions.ts';
import type { RequestKeyTables } from './tables/request-keys.ts';
import type { SearchTables } from './tables/search.ts';
import type { TransferTables } from './tables/transfer.ts';
import type { TranslationTables } from './tables/translations.ts';
import type { UpkeepTables } from './tables/upkeep.ts';

// The columns are ones that both databases read back alike: times are milliseconds since 1970, booleans are
// 0 or 1, and JSON is text.
export type Bit = 0 | 1;

export function bit(value: boolean): Bit {
  return value ? 1 : 0;
}

/** A purged row keeps only its id, so that the id is never used again and indexes learn of the removal. */
export type Shelf = 'live' | 'binned' | 'purged';

export type Tables = AccountTables &
  ContentTables &
  RequestKeyTables &
  SearchTables &
  AnalyticsTables &
  UpkeepTables &
  ChatTables &
  InsightTables &
  TransferTables &
  MovingTables &
  TranslationTables &
  EventTables &
  NoticeTables &
  OpenQuestionTables;

export type Database = Kysely<Tables>;
