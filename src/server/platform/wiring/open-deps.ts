import { EventEmitter } from 'node:events';
import type { Config } from '../../config.ts';
import { openDatabase } from '../database/open.ts';
import { createGuardedFetch } from '../fetch/guarded-fetch.ts';
import { createMailer } from '../mail/mailer.ts';
import { createLog } from '../process/log.ts';
import type { Deps } from './deps.ts';

/** Opens and migrates the database. The caller ends with `deps.db.destroy()`. */
export async function openDeps(config: Config): Promise<Deps> {
  const log = createLog(config.logLevel);
  return {
    config,
    log,
    db: await openDatabase(config, log),
    fetch: createGuardedFetch(config),
    sendMail: config.mail && createMailer(config.mail, log),
    signals: new EventEmitter(),
    afterCommit: (action) => action(),
  };
}
