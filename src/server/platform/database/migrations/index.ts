import type { Migration } from 'kysely';
import * as accounts from './001-accounts.ts';
import * as content from './002-content.ts';

/** Applied in the order of their names. A released migration is never edited; add a new one. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-content': content,
};
