import { setImmediate } from 'node:timers/promises';
import type { Paging } from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { DeliveryType } from '../../../contract/webhook-events.ts';
import type { Delivery } from '../../../contract/webhooks.ts';
import { spend } from '../../platform/access/rate-limits.ts';
import { grantScope, type SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type EventRow, selectEventsAfter } from '../../platform/events/events.queries.ts';
import type { GuardedPost } from '../../platform/fetch/guarded-post.ts';
import { DAY, MINUTE } from '../../platform/time/durations.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import { attempt } from './attempt.ts';
import {
  type DeliveryRow,
  deleteSomeDeliveries,
  insertDeliveries,
  selectDeliveries,
  selectDelivery,
  updateDelivery,
} from './deliveries.queries.ts';
import {
  advance,
  selectAllWebhooks,
  selectWebhooksWithNewEvents,
  type WebhookRow,
} from './webhooks.queries.ts';
import { getWebhook } from './webhooks.service.ts';

const EVENTS_AT_ONCE = 500;
const BY_HAND = { name: 'deliveries', max: 30, windowMs: MINUTE, what: 'deliveries by hand' };

function present({ id, type, created_at, state, attempts, problem, due_at }: DeliveryRow): Delivery {
  return { id, type, at: created_at, state, attempts, problem, nextAt: state === 'waiting' ? due_at : null };
}

function newDelivery(
  webhook: WebhookRow,
  type: DeliveryType,
  { id, subject, created_at }: Pick<EventRow, 'id' | 'subject' | 'created_at'>,
): DeliveryRow {
  return {
    id: `msg_${randomId()}`,
    page_id: webhook.page_id,
    webhook_id: webhook.id,
    event_id: id,
    type,
    subject,
    created_at,
    state: 'waiting',
    attempts: 0,
    problem: null,
    due_at: Date.now(),
  };
}

/** The deliveries and the webhook's place among the events are written together, so each event gets exactly one. */
export async function queueDeliveries(deps: Deps): Promise<void> {
  for (const webhook of await selectWebhooksWithNewEvents(deps.db)) {
    const scope = grantScope(webhook.page_id, null);
    const events = await selectEventsAfter(deps.db, scope, webhook.last_event, EVENTS_AT_ONCE);
    const wanted: DeliveryType[] = JSON.parse(webhook.events);
    const rows = events.flatMap((event) =>
      wanted.filter((type) => type === event.type).map((type) => newDelivery(webhook, type, event)),
    );
    await inTransaction(deps, async ({ db }) => {
      if (await advance(db, webhook, 'last_event', events.at(-1)?.id ?? webhook.last_event))
        await insertDeliveries(db, rows);
    });
    await setImmediate();
  }
}

export async function listDeliveries(
  deps: Deps,
  scope: SiteScope,
  webhookId: string,
  paging: Paging,
): Promise<Delivery[]> {
  const { id } = await getWebhook(deps, scope, webhookId);
  return (await selectDeliveries(deps.db, id, paging)).map(present);
}

/** One try, while the owner waits. If it fails, a delivery that was waiting keeps its next try. */
async function sendByHand(
  deps: Deps,
  post: GuardedPost,
  webhook: WebhookRow,
  delivery: DeliveryRow,
): Promise<Delivery> {
  const { problem } = await attempt(deps, post, webhook, delivery);
  const unsent = delivery.state === 'waiting' ? 'waiting' : 'failed';
  const tried: DeliveryRow = {
    ...delivery,
    problem,
    attempts: delivery.attempts + 1,
    state: problem ? unsent : 'delivered',
  };
  await updateDelivery(deps.db, tried);
  return present(tried);
}

export async function sendTest(
  deps: Deps,
  post: GuardedPost,
  scope: SiteScope,
  id: string,
): Promise<Delivery> {
  const webhook = await getWebhook(deps, scope, id);
  await spend(deps, BY_HAND, scope.siteId);
  const event = { id: webhook.last_event, subject: null, created_at: Date.now() };
  // Not `waiting`, or the sender would send it too.
  const test: DeliveryRow = { ...newDelivery(webhook, 'webhook.test', event), state: 'failed' };
  await insertDeliveries(deps.db, [test]);
  return sendByHand(deps, post, webhook, test);
}

export async function sendAgain(
  deps: Deps,
  post: GuardedPost,
  scope: SiteScope,
  id: string,
): Promise<Delivery> {
  const delivery = await selectDelivery(deps.db, scope, id);
  if (!delivery)
    throw new AppError(
      'not_found',
      `There is no such delivery. They are kept for ${LIMITS.deliveryDays} days.`,
    );
  await spend(deps, BY_HAND, scope.siteId);
  return sendByHand(deps, post, await getWebhook(deps, scope, delivery.webhook_id), delivery);
}

export async function forgetOldDeliveries({ db }: Deps): Promise<void> {
  const before = Date.now() - LIMITS.deliveryDays * DAY;
  for (const { id } of await selectAllWebhooks(db))
    while (await deleteSomeDeliveries(db, id, before)) await setImmediate();
}
