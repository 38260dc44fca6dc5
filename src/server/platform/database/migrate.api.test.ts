import { readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { connect } from '../../../../test/support/backup.ts';
import { temporaryDatabase } from '../../../../test/support/temporary.ts';
import { type Environment, parseConfig } from '../../config.ts';
import { createLog } from '../process/log.ts';
import { knownMigrations } from './migrate.ts';
import { applyMigrations, selectAppliedMigrations } from './migrations.queries.ts';
import { openDatabase } from './open.ts';

const [FIRST, SECOND] = knownMigrations();
const start = async (settings: Environment) =>
  (await openDatabase(parseConfig(settings), createLog('error'))).destroy();

test('SQLite is copied aside before a migration, and only then', async () => {
  const settings = await temporaryDatabase('');
  const db = await connect(settings);
  await applyMigrations(db, [FIRST]);
  await start(settings);
  await start(settings);
  expect(await selectAppliedMigrations(db)).toEqual(knownMigrations());

  const copies = (await readdir(settings.DATA_DIR)).filter((name) => name.includes('before'));
  expect(copies).toEqual([`askwell-before-${SECOND}.sqlite`]);
  const back = await temporaryDatabase('');
  await rename(join(settings.DATA_DIR, copies[0]), join(back.DATA_DIR, 'askwell.sqlite'));
  expect(await selectAppliedMigrations(await connect(back))).toEqual([FIRST]);
});

test('a migration that fails leaves the database as it was', async () => {
  const settings = await temporaryDatabase();
  const db = await connect(settings);
  await applyMigrations(db, [FIRST]);
  await sql`create table inbox (id integer)`.execute(db);
  await expect(start(settings)).rejects.toThrow('is unchanged');
  await sql`drop table inbox`.execute(db);
  expect(await selectAppliedMigrations(db)).toEqual([FIRST]);
  await start(settings);
});

test("a newer version's database is refused", async () => {
  const settings = await temporaryDatabase();
  await start(settings);
  await sql`insert into migrations values ('999-later', 0)`.execute(await connect(settings));
  await expect(start(settings)).rejects.toThrow('comes from a newer Askwell');
});
