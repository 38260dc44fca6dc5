import type { Config } from '../config.ts';
import { KEY_UNREADABLE, readSavedConnection } from '../features/authoring/saved-connection.ts';
import { checkBackup, restoreBackup } from '../platform/backup/restore.ts';
import { writeBackup } from '../platform/backup/write.ts';
import { connectDatabase, refuseMissingDatabase } from '../platform/database/open.ts';
import { createLog } from '../platform/process/log.ts';

/** Does not migrate: an older Askwell may be serving from this database. */
export async function backup(config: Config, file: string): Promise<void> {
  refuseMissingDatabase(config);
  const db = await connectDatabase(config, createLog(config.logLevel));
  await writeBackup(db, file).finally(() => db.destroy());
  console.log(
    `Backed up to ${file}. It holds every account's data, so keep it private. It does not hold the secret that a saved model key needs.`,
  );
}

export async function restore(config: Config, file: string): Promise<void> {
  const migrations = await checkBackup(file);
  const db = await connectDatabase(config, createLog(config.logLevel));
  try {
    await restoreBackup(db, file, migrations);
    console.log(`Restored ${file}. Start Askwell with "askwell serve".`);
    if ((await readSavedConnection({ config, db }))?.isKeyUnreadable) console.log(KEY_UNREADABLE);
  } finally {
    await db.destroy();
  }
}
