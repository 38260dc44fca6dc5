import { formatCount } from '../../../contract/limits.ts';
import { screenPath } from '../../../contract/site-choice.ts';
import type { StaleAnswer, StaleAnswers } from '../../../contract/upkeep.ts';
import { collapseSpace } from '../../engine/reading/plain-text.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { listActiveJobs, queueJob } from '../../platform/jobs/queue.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { ownerEmail } from '../accounts/accounts.service.ts';
import { listLookalikes } from './lookalikes.service.ts';
import { listStaleAnswers } from './review.service.ts';

const LISTED = 10;
const QUOTE_CHARS = 160;

function quoted(text: string): string {
  const line = collapseSpace(text);
  return `"${line.length > QUOTE_CHARS ? `${line.slice(0, QUOTE_CHARS)}…` : line}"`;
}

/** For a mail: the question, and under it what the answer says and what its card says now. */
export function describeStale({ faq, reasons: [reason] }: StaleAnswer): string {
  if (!reason) return faq.question;
  const { text, cardTitle, cardDeleted, after } = reason;
  const card = cardTitle ? `The card ${quoted(cardTitle)}` : 'Its card';
  const now = cardDeleted ? 'was deleted.' : after ? `now says ${quoted(after)}` : 'no longer says so.';
  return `${faq.question}\n  It says ${quoted(text)}\n  ${card} ${now}`;
}

function paragraph(title: string, { total, answers }: StaleAnswers): string[] {
  const more = total > answers.length ? [`and ${formatCount(total - answers.length)} more`] : [];
  return total === 0 ? [] : [[title, ...answers.map(describeStale), ...more].join('\n- ')];
}

export async function queueStaleMail(deps: Deps, scope: SiteScope): Promise<void> {
  if (deps.sendMail) await queueJob(deps, scope, 'mail-stale', {}, SECOND);
}

export async function mailStale(deps: Deps, { scope, write }: JobRun<'mail-stale'>): Promise<void> {
  // One mail for all the cards that were changed together.
  if ((await listActiveJobs(deps, scope)).some(({ name }) => name === 'check-stale'))
    return write((deps) => queueStaleMail(deps, scope));

  const stale = await listStaleAnswers(deps, scope, { limit: LISTED });
  const lookalikes = await listLookalikes(deps, scope, { limit: LISTED });
  const count = stale.total || lookalikes.total;
  const to = await ownerEmail(deps, scope);
  if (count === 0 || !to) return;
  const need = stale.total === 0 ? 'may need' : count === 1 ? 'needs' : 'need';
  await deps.sendMail?.({
    to,
    subject: `${formatCount(count)} ${count === 1 ? 'answer' : 'answers'} ${need} your attention`,
    text: [
      ...paragraph('Your knowledge has changed, and these FAQs may now be out of date:', stale),
      ...paragraph('These FAQs mention something that has changed, and may still be right:', lookalikes),
      'Nothing has been changed for you. See the old and new wording, and decide:',
      deps.config.publicUrl + screenPath('/faq?review=stale', scope.siteId),
    ].join('\n\n'),
  });
}
