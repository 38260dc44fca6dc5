import { onTestFinished } from 'vitest';
import { type Environment, parseConfig } from '../../src/server/config.ts';
import { checkBackup, restoreBackup } from '../../src/server/platform/backup/restore.ts';
import { connectDatabase } from '../../src/server/platform/database/open.ts';
import { createLog } from '../../src/server/platform/process/log.ts';
import { temporaryDatabase } from './temporary.ts';

/** A connection that migrates nothing, until the current test ends. */
export async function connect(settings: Environment) {
  const db = await connectDatabase(parseConfig(settings), createLog('error'));
  onTestFinished(() => db.destroy());
  return db;
}

/** Restores into the given database or a new one, and gives its settings. */
export async function restoreInto(file: string, given?: Environment) {
  const settings = given ?? (await temporaryDatabase());
  await restoreBackup(await connect(settings), file, await checkBackup(file));
  return settings;
}
