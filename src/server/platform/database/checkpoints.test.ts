import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { connect } from '../../../../test/support/backup.ts';
import { temporaryDatabase } from '../../../../test/support/temporary.ts';
import { parseConfig } from '../../config.ts';
import { setInstallationValue } from './installation.queries.ts';
import { knownMigrations } from './migrate.ts';
import { applyMigrations } from './migrations.queries.ts';
import { sqliteFile } from './sqlite.ts';

const MB = 1024 * 1024;

async function openSqlite() {
  const settings = await temporaryDatabase('');
  const db = await connect(settings);
  await applyMigrations(db, knownMigrations());
  return { db, sizeOf: (ending = '') => statSync(sqliteFile(parseConfig(settings)) + ending).size };
}

test('the log stays short over many writes', async () => {
  const { db, sizeOf } = await openSqlite();
  for (let write = 0; write < 30; write++) await setInstallationValue(db, `v${write}`, 'x'.repeat(MB));
  expect(sizeOf()).toBeGreaterThan(24 * MB);
  expect(sizeOf('-wal')).toBeLessThan(8 * MB);
});

test('a large write is copied into the file after it has been answered', async () => {
  const { db, sizeOf } = await openSqlite();
  await setInstallationValue(db, 'large', 'x'.repeat(12 * MB));
  expect(sizeOf()).toBeLessThan(MB);
  await expect.poll(sizeOf, { timeout: 30_000 }).toBeGreaterThan(12 * MB);
});
