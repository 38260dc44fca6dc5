import { expect, test } from 'vitest';
import { describeTables } from '../../src/server/platform/database/catalog.queries.ts';
import { knownMigrations } from '../../src/server/platform/database/migrate.ts';

const tables = await describeTables(knownMigrations());

test('every table has a key, by which a backup pages through it', () => {
  expect(tables.filter((table) => table.key.length === 0)).toEqual([]);
});

test('every other table has a page_id, by which an account is downloaded and deleted', () => {
  const shared = tables.filter((table) => !table.columns.some((column) => column.name === 'page_id'));
  expect(shared.map((table) => table.name).sort()).toEqual([
    'counters',
    'farewells',
    'installation',
    'pages',
    'password_resets',
    'sessions',
    'users',
    'visitor_salts',
  ]);
});
