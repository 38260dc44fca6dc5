import type { Config } from '../config.ts';
import { checkBackup, restoreBackup } from '../platform/backup/restore.ts';
import { writeBackup } from '../platform/backup/write.ts';
import { connectDatabase, refuseMissingDatabase } from '../platform/database/open.ts';
import { createLog } from '../platform/process/log.ts';

/** Does not migrate: an older Askwell may be serving from this database. */
export async function backup(config: Config, file: string): Promise<void> {
  refuseMissingDatabase(config);
  const db = await connectDatabase(config, createLog(config.logLevel));
  await writeBackup(db, file).finally(() => db.destroy());
  console.log(`Backed up to ${file}. It holds every account's data and keys, so keep it private.`);
}

export async function restore(config: Config, file: string): Promise<void> {
  const migrations = await checkBackup(file);
  const db = await connectDatabase(config, createLog(config.logLevel));
  await restoreBackup(db, file, migrations).finally(() => db.destroy());
  console.log(`Restored ${file}. Start Askwell with "askwell serve".`);
}
