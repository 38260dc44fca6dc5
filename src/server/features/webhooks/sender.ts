import { LIMITS } from '../../../contract/limits.ts';
import type { GuardedPost } from '../../platform/fetch/guarded-post.ts';
import { SECOND } from '../../platform/time/durations.ts';
import { repeat } from '../../platform/time/repeat.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { attempt } from './attempt.ts';
import { selectDueDelivery } from './deliveries.queries.ts';
import { queueDeliveries } from './deliveries.ts';
import { recordOutcome } from './outcome.ts';
import { advance, selectDueWebhooks, type WebhookRow } from './webhooks.queries.ts';

/** Outlasts any try. After a crash, another process takes over when it ends. */
const LEASE_MS = (LIMITS.webhookSeconds + 5) * SECOND;
const MOST_AT_ONCE = 500;

/**
 * Sends until `stop` aborts; the returned function waits for the end. Each webhook has one try under way at most,
 * and none waits for another's. That is why these are no jobs, of which a site runs one at a time.
 */
export function startSender(deps: Deps, post: GuardedPost, stop: AbortSignal): () => Promise<void> {
  const sending = new Set<Promise<void>>();

  async function sendNext(webhook: WebhookRow): Promise<void> {
    const delivery = await selectDueDelivery(deps.db, webhook.id);
    const outcome = delivery && (await attempt(deps, post, webhook, delivery));
    // A try that our own stop cut short is not the receiver's failure.
    const counts = outcome && !(stop.aborted && outcome.status === undefined);
    const rest = counts ? await recordOutcome(deps, delivery, outcome) : 0;
    await advance(deps.db, webhook, 'free_at', Date.now() + rest);
  }

  const loop = repeat(deps.log, 'sending webhooks', SECOND, async () => {
    await queueDeliveries(deps);
    for (const webhook of await selectDueWebhooks(deps.db, MOST_AT_ONCE - sending.size)) {
      const until = Date.now() + LEASE_MS;
      if (stop.aborted || !(await advance(deps.db, webhook, 'free_at', until))) continue;
      const sent: Promise<void> = sendNext({ ...webhook, free_at: until })
        .catch((err: unknown) => deps.log.warn({ err }, 'a delivery will be tried again'))
        .then(() => {
          sending.delete(sent);
          void loop.runSoon();
        });
      sending.add(sent);
    }
  });

  return async () => {
    await loop.stop();
    await Promise.all(sending);
  };
}
