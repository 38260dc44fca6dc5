import { formatCount } from '../../../contract/limits.ts';
import { screenPath } from '../../../contract/site-choice.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { listActiveJobs, queueJob } from '../../platform/jobs/queue.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { ownerEmail } from '../accounts/accounts.service.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { listStaleFaqIds } from '../faqs/flags.service.ts';

const LISTED = 10;

export async function queueStaleMail(deps: Deps, scope: SiteScope): Promise<void> {
  if (deps.sendMail) await queueJob(deps, scope, 'mail-stale', {}, SECOND);
}

export async function mailStale(deps: Deps, { scope, write }: JobRun<'mail-stale'>): Promise<void> {
  // One mail for all the cards that were changed together.
  if ((await listActiveJobs(deps, scope)).some(({ name }) => name === 'check-stale'))
    return write((deps) => queueStaleMail(deps, scope));

  const ids = await listStaleFaqIds(deps, scope);
  const to = await ownerEmail(deps, scope);
  if (ids.length === 0 || !to) return;
  const lines = (await findFaqs(deps, scope, ids.slice(0, LISTED))).map(({ question, flags }) => {
    const doubts = flags.filter(({ kind }) => kind === 'stale').map(({ text }) => `"${text.slice(0, 120)}"`);
    return `- ${question}\n  It says ${doubts.slice(0, 3).join(', ')}`;
  });
  if (ids.length > LISTED) lines.push(`- and ${formatCount(ids.length - LISTED)} more`);
  await deps.sendMail?.({
    to,
    subject:
      ids.length === 1
        ? '1 answer needs your attention'
        : `${formatCount(ids.length)} answers need your attention`,
    text: [
      'Your knowledge has changed, and these FAQs may now be out of date:',
      lines.join('\n'),
      'Nothing has been changed for you. See the old and new wording, and accept the fixes:',
      deps.config.publicUrl + screenPath('/faq?review=stale', scope.siteId),
    ].join('\n\n'),
  });
}
