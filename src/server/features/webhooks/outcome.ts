import { screenPath } from '../../../contract/site-choice.ts';
import { grantScope } from '../../platform/access/scope.ts';
import { recordEvents } from '../../platform/events/record.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { ownerEmail } from '../accounts/accounts.service.ts';
import { holdSite } from '../sites/sites.service.ts';
import type { Outcome } from './attempt.ts';
import { type DeliveryRow, selectDelivery, updateDelivery } from './deliveries.queries.ts';
import { selectWebhook, updateWebhook } from './webhooks.queries.ts';
import { HEALTHY, webhookEvent } from './webhooks.service.ts';

/** The wait after each failed try of one delivery. Together they outlast `PATIENCE`. */
const WAITS = [
  2 * SECOND,
  10 * SECOND,
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  6 * HOUR,
  16 * HOUR,
  DAY,
  DAY,
];
/** Both must be passed: a long queue fails often in a short outage, and Askwell itself may have been off for days. */
const PATIENCE = { failures: 10, ms: 3 * DAY };
/** A receiver's way to ask for no more. */
const GONE = 410;

/** Gives the time for which the receiver is to be left alone: a dead one gets a try a minute, however many wait. */
export function recordOutcome(deps: Deps, sent: DeliveryRow, { problem, status }: Outcome): Promise<number> {
  const scope = grantScope(sent.page_id, null);
  return holdSite(deps, scope, async (deps) => {
    // Read again, since the owner may have changed either during the try.
    const webhook = await selectWebhook(deps.db, scope, sent.webhook_id);
    const delivery = await selectDelivery(deps.db, scope, sent.id);
    if (!webhook || delivery?.state !== 'waiting') return 0;
    const tried = { ...delivery, attempts: delivery.attempts + 1, problem };
    if (!problem) {
      await updateDelivery(deps.db, { ...tried, state: 'delivered' });
      await updateWebhook(deps.db, webhook, HEALTHY);
      return 0;
    }

    const now = Date.now();
    const wait = WAITS.at(delivery.attempts);
    await updateDelivery(deps.db, wait ? { ...tried, due_at: now + wait } : { ...tried, state: 'failed' });
    const [failures, since] = [webhook.failures + 1, webhook.failing_since ?? now];
    await updateWebhook(deps.db, webhook, { failures, failing_since: since, problem });

    const isHopeless = status === GONE || (failures >= PATIENCE.failures && now - since >= PATIENCE.ms);
    if (isHopeless && webhook.enabled) {
      await updateWebhook(deps.db, webhook, { enabled: 0 });
      await recordEvents(deps, scope, [webhookEvent('webhook.switched-off', webhook.url)]);
      if (deps.sendMail) await queueJob(deps, scope, 'mail-webhook-off', { id: webhook.id });
    }
    return Math.min(failures * SECOND, MINUTE);
  });
}

export async function mailSwitchedOff(
  deps: Deps,
  { scope, payload }: JobRun<'mail-webhook-off'>,
): Promise<void> {
  const webhook = await selectWebhook(deps.db, scope, payload.id);
  const to = await ownerEmail(deps, scope);
  if (!webhook?.problem || webhook.enabled || !to) return;
  await deps.sendMail?.({
    to,
    subject: `Your webhook to ${new URL(webhook.url).host} was switched off`,
    text: [
      `It no longer takes deliveries: ${webhook.problem}`,
      'Once that is mended, switch the webhook on again. The deliveries that are waiting will then be sent.',
      deps.config.publicUrl + screenPath('/programs', scope.siteId),
    ].join('\n\n'),
  });
}
