import { addDays, type Day, dayIn } from '../../../contract/days.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { randomToken } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { DAY, HOUR } from '../../platform/time/durations.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { findSite, getSite } from '../sites/sites.service.ts';
import {
  claimMonday,
  deleteSubscription,
  insertSubscription,
  selectReader,
  selectSubscriptionsBefore,
} from './subscriptions.queries.ts';

const SENT_AT = 7 * HOUR;

/** The latest Monday whose morning has come. */
function lastMonday(timeZone: string, now = Date.now()): Day {
  const day = dayIn(timeZone, now - SENT_AT);
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export async function isWanted({ db }: Deps, scope: SiteScope): Promise<boolean> {
  return (await selectReader(db, scope)) !== undefined;
}

export async function setWanted(deps: Deps, scope: SiteScope, wanted: boolean): Promise<void> {
  if (!wanted) {
    const reader = await selectReader(deps.db, scope);
    return reader && deleteSubscription(deps.db, reader.token);
  }
  if (!deps.sendMail)
    throw new AppError(
      'conflict',
      'Mail is not set up here. Whoever runs Askwell can set it up with SMTP_URL.',
    );
  const { timeZone } = (await getSite(deps, scope)).settings;
  await insertSubscription(deps.db, scope, randomToken(), lastMonday(timeZone));
}

/** Queues one mail for each reader whose Monday has come. Weeks in which Askwell was not running are not made up for. */
export async function queueWeeklyMails(deps: Deps): Promise<void> {
  if (!deps.sendMail) return;
  // No time zone is a day ahead.
  for (const row of await selectSubscriptionsBefore(deps.db, lastMonday('UTC', Date.now() + DAY))) {
    const site = await findSite(deps, row.page_id);
    if (!site) continue;
    const monday = lastMonday(site.settings.timeZone);
    // The reader is in the payload too, or one member's job would serve for another's.
    const payload = { lastDay: addDays(monday, -1), userId: row.user_id };
    await inTransaction(deps, async (deps) => {
      if (await claimMonday(deps.db, row, monday))
        await queueJob(deps, grantScope(row.page_id, row.user_id), 'mail-week', payload);
    });
  }
}
