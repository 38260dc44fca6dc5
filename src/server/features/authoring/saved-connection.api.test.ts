import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { startAskwell } from '../../../../test/support/askwell.ts';
import { connect, restoreInto } from '../../../../test/support/backup.ts';
import { createClient, ok } from '../../../../test/support/client.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { temporaryDatabase, temporaryFolder } from '../../../../test/support/temporary.ts';
import { API_KEY, mockModel } from '../../../../test/support/with-model.ts';
import { restore } from '../../commands/backup.ts';
import { parseConfig } from '../../config.ts';
import { writeBackup } from '../../platform/backup/write.ts';
import {
  selectInstallationValue,
  setInstallationValue,
} from '../../platform/database/installation.queries.ts';
import { knownMigrations } from '../../platform/database/migrate.ts';
import { applyMigrations } from '../../platform/database/migrations.queries.ts';
import { insertUser } from '../accounts/users.queries.ts';

const PATH = '/api/ai/connection';
const SECRET = 'a-secret-of-more-than-32-characters';
const postgresUrl = process.env.TEST_DATABASE_URL;
const usesSecretFile = !postgresUrl || !parseConfig({ DATABASE_URL: postgresUrl }).databasePassword;

async function keyedModel() {
  const mock = await mockModel(({ headers }) =>
    headers.authorization === `Bearer ${API_KEY}` ? 'OK' : { status: 401 },
  );
  return { mock, connection: { baseUrl: mock.url, apiKey: API_KEY, model: 'tiny', contextTokens: 4096 } };
}

async function connected(env = {}) {
  const { mock, connection } = await keyedModel();
  const askwell = await startAskwell({ LOG_LEVEL: 'silent', ...env });
  const owner = await askwell.owner();
  await ok(owner.put(PATH, connection));
  const ownerAt = async (settings) =>
    createClient((await startAskwell({ LOG_LEVEL: 'silent', ...settings })).url, owner.cookie());
  return { mock, connection, askwell, owner, ownerAt };
}

async function backUp(db) {
  const file = join(await temporaryFolder(), 'backup');
  await writeBackup(db, file);
  return file;
}

/** A database as version 0.1.0 left it. */
async function released(connection) {
  const settings = await temporaryDatabase();
  const db = await connect(settings);
  await applyMigrations(db, knownMigrations().slice(0, 8));
  await insertUser(db, { id: 'first', email: 'first@example.com', password_hash: '', created_at: 0 });
  await setInstallationValue(db, 'model-connection', JSON.stringify(connection));
  return { settings, db };
}

const tryModel = (owner) => ok(owner.post('/api/ai/test-connection'));
const filesWithKey = (folder) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(API_KEY));

test.runIf(usesSecretFile)('a backup elsewhere lacks the key, says so, and loses nothing else', async () => {
  const { mock, connection, askwell, owner, ownerAt } = await connected();
  await ok(owner.post('/api/faqs', { question: 'Do you deliver?', answer: 'Yes.' }));
  const file = await backUp(askwell.deps.db);
  const secretFile = join(askwell.settings.DATA_DIR, 'secret.key');
  const content = gunzipSync(readFileSync(file)).toString();
  expect(content).not.toContain(API_KEY);
  expect(content).not.toContain(readFileSync(secretFile, 'utf8').trim());
  expect(statSync(secretFile).mode & 0o077).toBe(0);

  const settings = await temporaryDatabase();
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  await restore(parseConfig(settings), file);
  const advice = expect.stringMatching(/Enter the key again.*ASKWELL_SECRET/);
  expect(printed).toHaveBeenCalledWith(advice);

  const moved = await ownerAt(settings);
  expect(await ok(moved.get('/api/faqs'))).toMatchObject([{ question: 'Do you deliver?' }]);
  expect(await ok(moved.get('/api/ai/status'))).toMatchObject({ model: 'tiny', modelProblem: advice });
  expect((await ok(moved.get(PATH))).connection).toMatchObject({ baseUrl: mock.url, hasKey: false });
  expect(await tryModel(moved)).toEqual({ ok: false, message: advice });
  expect((await moved.put(PATH, { baseUrl: mock.url, model: 'large' })).body.message).toEqual(advice);
  expect(mock.requests).toEqual([]);

  copyFileSync(secretFile, join(settings.DATA_DIR, 'secret.key'));
  await expect.poll(() => tryModel(moved)).toMatchObject({ ok: true });

  const third = await ownerAt(await restoreInto(file));
  await ok(third.put(PATH, connection));
  expect(await tryModel(third)).toMatchObject({ ok: true });
  expect((await ok(third.get('/api/ai/status'))).modelProblem).toBeNull();
});

test('once ASKWELL_SECRET is set, it alone opens the key', async () => {
  const { askwell, ownerAt } = await connected();
  await startAskwell({ ...askwell.settings, ASKWELL_SECRET: SECRET });
  const elsewhere = await restoreInto(await backUp(askwell.deps.db));
  expect(await tryModel(await ownerAt({ ...elsewhere, ASKWELL_SECRET: SECRET }))).toMatchObject({ ok: true });
});

test('a stored key does not follow an address that was changed in the database', async () => {
  const { mock, askwell, ownerAt } = await connected();
  const other = await mockModel(() => 'OK');
  const stored = await selectInstallationValue(askwell.deps.db, 'model-connection');
  await setInstallationValue(askwell.deps.db, 'model-connection', stored.replace(mock.url, other.url));
  expect(await tryModel(await ownerAt(askwell.settings))).toMatchObject({ ok: false });
  expect(other.requests).toEqual([]);
});

test.each(['data', 'backup'])(
  "the clear key in a release's %s works on, and leaves no trace",
  async (from) => {
    const old = await released((await keyedModel()).connection);
    const settings = from === 'data' ? old.settings : await restoreInto(await backUp(old.db));
    const askwell = await startAskwell(settings);
    expect(filesWithKey(settings.DATA_DIR)).toEqual([]);
    expect(JSON.stringify(await dumpDatabase(askwell.deps.db))).not.toContain(API_KEY);
    expect(await tryModel(await askwell.owner())).toMatchObject({ ok: true });
  },
);

test.runIf(postgresUrl).each([
  ['ASKWELL_SECRET', { ASKWELL_SECRET: SECRET }],
  ["the database's password", { PGPASSWORD: 'the password' }],
])('replicas that upgrade at once, with no disk in common, share the key by %s', async (_by, env) => {
  const { settings } = await released((await keyedModel()).connection);
  const start = async () => startAskwell({ ...settings, ...env, DATA_DIR: await temporaryFolder() });
  for (const replica of await Promise.all([start(), start()])) {
    expect(await tryModel(await replica.owner())).toMatchObject({ ok: true });
    expect(readdirSync(replica.settings.DATA_DIR)).toEqual([]);
  }
});

test.runIf(postgresUrl && usesSecretFile)(
  'with nowhere to keep a secret, an old key still works',
  async () => {
    const { connection } = await keyedModel();
    const { settings } = await released(connection);
    const notAFolder = join(settings.DATA_DIR, 'file');
    writeFileSync(notAFolder, '');
    const owner = await (
      await startAskwell({ ...settings, DATA_DIR: notAFolder, LOG_LEVEL: 'silent' })
    ).owner();
    expect(await tryModel(owner)).toMatchObject({ ok: true });
    expect((await owner.put(PATH, connection)).body.message).toMatch(/set ASKWELL_SECRET/);
  },
);
