import { randomBytes } from 'node:crypto';
import { LIMITS } from '../../../contract/limits.ts';
import type { CreatedWebhook, NewWebhook, Webhook, WebhookEdit } from '../../../contract/webhooks.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId } from '../../platform/access/secrets.ts';
import { bit } from '../../platform/database/schema.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { selectLastEventId } from '../../platform/events/events.queries.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import { refuseGuardedAddress } from '../../platform/fetch/guarded-post.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { holdSite } from '../sites/sites.service.ts';
import {
  deleteWebhook,
  insertWebhook,
  selectWebhook,
  selectWebhooks,
  updateWebhook,
  type WebhookRow,
} from './webhooks.queries.ts';

export const HEALTHY = { failures: 0, failing_since: null, problem: null };

function present({ id, url, events, format, enabled, problem }: WebhookRow): Webhook {
  return { id, url, events: JSON.parse(events), format, enabled: enabled === 1, problem };
}

/** Only the host is named: the rest of a team chat's address is its secret. */
export function webhookEvent(type: NewEvent['type'], url: string): NewEvent {
  return { type, label: new URL(url).host };
}

export async function getWebhook({ db }: Deps, scope: SiteScope, id: string): Promise<WebhookRow> {
  const row = await selectWebhook(db, scope, id);
  if (!row) throw new AppError('not_found', 'There is no such webhook. It may have been removed.');
  return row;
}

export async function listWebhooks({ db }: Deps, scope: SiteScope): Promise<Webhook[]> {
  return (await selectWebhooks(db, scope)).map(present);
}

export async function addWebhook(
  deps: Deps,
  scope: SiteScope,
  { url, events, format = 'json' }: NewWebhook,
): Promise<CreatedWebhook> {
  await refuseGuardedAddress(url, deps.config.fetchAllow);
  return holdSite(deps, scope, async (deps) => {
    if ((await selectWebhooks(deps.db, scope)).length >= LIMITS.webhooksPerSite)
      throw new AppError('past_limit', `A site can have at most ${LIMITS.webhooksPerSite} webhooks.`);
    const [id, secret] = [randomId(), `whsec_${randomBytes(32).toString('base64')}`];
    await recordEvents(deps, scope, [webhookEvent('webhook.added', url)]);
    await insertWebhook(deps.db, {
      id,
      page_id: scope.siteId,
      url,
      events: JSON.stringify(events),
      format,
      secret,
      enabled: 1,
      last_event: await selectLastEventId(deps.db, scope),
      created_at: Date.now(),
    });
    return { ...present(await getWebhook(deps, scope, id)), secret };
  });
}

/** Switched on again, a webhook sends what was waiting, but not what happened while it was off. */
export async function editWebhook(
  deps: Deps,
  scope: SiteScope,
  id: string,
  { url, events, format, enabled }: WebhookEdit,
): Promise<Webhook> {
  if (url !== undefined) await refuseGuardedAddress(url, deps.config.fetchAllow);
  return holdSite(deps, scope, async (deps) => {
    const row = await getWebhook(deps, scope, id);
    const wakes = enabled && !row.enabled;
    await updateWebhook(deps.db, row, {
      url,
      events: JSON.stringify(events),
      format,
      enabled: enabled === undefined ? row.enabled : bit(enabled),
      ...((enabled !== undefined || url !== undefined) && HEALTHY),
      ...(wakes && { last_event: await selectLastEventId(deps.db, scope) }),
    });
    await recordEvents(deps, scope, [webhookEvent('webhook.changed', url ?? row.url)]);
    return present(await getWebhook(deps, scope, id));
  });
}

export function removeWebhook(deps: Deps, scope: SiteScope, id: string): Promise<void> {
  return holdSite(deps, scope, async (deps) => {
    const row = await getWebhook(deps, scope, id);
    await deleteWebhook(deps.db, row);
    await recordEvents(deps, scope, [webhookEvent('webhook.removed', row.url)]);
  });
}
