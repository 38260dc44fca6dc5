import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

async function administer(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A fresh, real database: PostgreSQL if a server is given, otherwise SQLite. `env` holds its settings. */
export async function createDatabase(postgresUrl = process.env.TEST_DATABASE_URL) {
  const folder = await mkdtemp(join(tmpdir(), 'askwell-test-'));
  const removeFolder = () => rm(folder, { recursive: true, force: true });
  if (!postgresUrl) return { env: { DATA_DIR: folder }, drop: removeFolder };

  const name = `askwell_test_${randomUUID().replaceAll('-', '')}`;
  await administer(postgresUrl, `create database ${name}`);
  return {
    env: { DATA_DIR: folder, DATABASE_URL: Object.assign(new URL(postgresUrl), { pathname: name }).href },
    drop: () => administer(postgresUrl, `drop database ${name} with (force)`).then(removeFolder),
  };
}
