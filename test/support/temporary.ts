import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serve } from './command.ts';
import { createDatabase } from './database.ts';

// Each of these lasts until the current test ends.

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'askwell-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives the settings that lead to it. */
export async function temporaryDatabase(postgresUrl?: string) {
  const database = await createDatabase(postgresUrl);
  onTestFinished(database.drop);
  return database.env;
}

export async function temporaryServer(...args: Parameters<typeof serve>) {
  const server = await serve(...args);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}
