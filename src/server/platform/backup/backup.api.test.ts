import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { connect, restoreInto } from '../../../../test/support/backup.ts';
import { createClient, ok } from '../../../../test/support/client.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { jpegOf } from '../../../../test/support/pictures.ts';
import { temporaryDatabase, temporaryFolder } from '../../../../test/support/temporary.ts';
import { furnish } from '../../../../test/support/tenant.ts';
import { knownMigrations } from '../database/migrate.ts';
import { applyMigrations, selectAppliedMigrations } from '../database/migrations.queries.ts';
import { writeBackup } from './write.ts';

async function backUp(db: Parameters<typeof writeBackup>[0]) {
  const file = join(await temporaryFolder(), 'askwell.backup');
  await writeBackup(db, file);
  return file;
}

async function smallBackup() {
  const askwell = await startAskwell();
  const owner = await askwell.owner();
  await owner.addFaq();
  return { askwell, owner, file: await backUp(askwell.deps.db) };
}

test('every row survives the way from SQLite to this database and back', async () => {
  const sqlite = await temporaryDatabase('');
  const askwell = await startAskwell(sqlite);
  const owner = await askwell.owner();
  await furnish(owner, 'größe');
  await owner.addFaqs(Array.from({ length: 1100 }, (_, index) => ({ question: `退款 "${index}" \\?` })));
  for (const picture of [jpegOf(3_000_000), jpegOf(100)])
    await ok(owner.upload('/api/images', 'a.jpg', picture));
  await askwell.stop();

  const original = await connect(sqlite);
  const moved = await restoreInto(await backUp(original));
  const back = await restoreInto(await backUp(await connect(moved)), await temporaryDatabase(''));
  const rows = await dumpDatabase(original);
  expect(await dumpDatabase(await connect(moved))).toEqual(rows);
  expect(await dumpDatabase(await connect(back))).toEqual(rows);

  const { url } = await startAskwell(moved);
  expect((await ok(createClient(url, owner.cookie()).get('/api/faqs'))).length).toBeGreaterThan(1100);
});

test('a backup made during writes is of one moment', async () => {
  const askwell = await startAskwell();
  const owner = await askwell.owner();
  await owner.addFaq();
  let writing = true;
  const writer = (async () => {
    while (writing) await owner.addFaq();
  })();
  const file = await backUp(await connect(askwell.settings));
  writing = false;
  await writer;

  const rows = await dumpDatabase(await connect(await restoreInto(file)), owner.publicId);
  const { version } = JSON.parse(rows.pages[0]);
  expect([rows.faqs.length, rows.faq_revisions.length]).toEqual([version, version]);
});

test('a database with an account is refused; one that has only been started is not', async () => {
  const { askwell, owner, file } = await smallBackup();
  await owner.addFaq();
  await expect(restoreInto(file, askwell.settings)).rejects.toThrow('already holds data');
  expect(await owner.faqs()).toHaveLength(2);

  const unused = await startAskwell();
  await unused.stop();
  const db = await connect(unused.settings);
  await sql`create table other_program (id integer)`.execute(db);
  await restoreInto(file, unused.settings);
  expect(await dumpDatabase(db, owner.publicId)).toMatchObject({
    faqs: [expect.any(String)],
    other_program: [],
  });
});

test('a damaged or newer file is refused and leaves the database empty', async () => {
  const { file } = await smallBackup();
  const whole = await readFile(file);
  const edited = (edit: (text: string) => string) => gzipSync(edit(gunzipSync(whole).toString()));
  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 1;
  const files: [Buffer | string, string][] = [
    ['', 'damaged'],
    ['question,answer\n', 'damaged'],
    [whole.subarray(0, -4), 'damaged'],
    [flipped, 'damaged'],
    [edited((text) => text.replace(/.*"table":"faqs".*\n/, '')), 'damaged'],
    [edited((text) => text.replace(/.*\n$/, '')), 'damaged'],
    [edited((text) => text.replace('"table":"faqs"', '"table":"users"')), 'Nothing was restored'],
    [edited((text) => text.replace('"migrations":[', '"migrations":["999-later",')), 'newer Askwell'],
  ];

  const settings = await temporaryDatabase();
  for (const [content, words] of files) {
    await writeFile(file, content);
    await expect(restoreInto(file, settings)).rejects.toThrow(words);
  }
  await expect(restoreInto(`${file}.missing`, settings)).rejects.toThrow('cannot be read');
  expect(await dumpDatabase(await connect(settings))).toEqual({});
});

test("an older version's backup is brought up to date, less what only its deleted accounts had", async () => {
  const older = await connect(await temporaryDatabase());
  await applyMigrations(older, knownMigrations().slice(0, 1));
  await sql`insert into installation values ('kept', 'yes'), ('first-account', 'deleted'), ('model-connection', '{}')`.execute(
    older,
  );
  const restored = await connect(await restoreInto(await backUp(older)));
  expect(await selectAppliedMigrations(restored)).toEqual(knownMigrations());
  expect((await dumpDatabase(restored)).installation).toEqual(['{"name":"kept","value":"yes"}']);
});

test('a backup is private, and replaces only an earlier backup', async () => {
  const { askwell, file } = await smallBackup();
  await writeBackup(askwell.deps.db, file);
  expect((await stat(file)).mode & 0o077).toBe(0);
  await writeFile(file, 'My notes');
  await expect(writeBackup(askwell.deps.db, file)).rejects.toThrow('is not a backup');
  await expect(writeBackup(askwell.deps.db, join(`${file}.d`, 'a'))).rejects.toThrow('could not be written');
  expect(await readFile(file, 'utf8')).toBe('My notes');
  expect(await readdir(join(file, '..'))).toEqual(['askwell.backup']);
});
