import { createHmac } from 'node:crypto';
import { grantScope } from '../../platform/access/scope.ts';
import { errorMessage } from '../../platform/errors/errors.ts';
import type { GuardedPost } from '../../platform/fetch/guarded-post.ts';
import { SECOND } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { DeliveryRow } from './deliveries.queries.ts';
import { toSlackMessage } from './slack.ts';
import { describeSubject } from './subjects.ts';
import type { WebhookRow } from './webhooks.queries.ts';

export interface Outcome {
  /** Null if the receiver took it. */
  problem: string | null;
  status?: number;
}

/** As https://www.standardwebhooks.com says. */
function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / SECOND));
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
}

function problemOf(url: string, status: number): string | null {
  if (status < 300) return null;
  const { host } = new URL(url);
  return status < 400
    ? `${host} answered with a redirect. Please use the address that it leads to.`
    : `${host} answered with error ${status}.`;
}

/** Sends a delivery once, and stores nothing. */
export async function attempt(
  deps: Deps,
  post: GuardedPost,
  { url, secret, format, page_id }: WebhookRow,
  { id, type, subject, created_at }: DeliveryRow,
): Promise<Outcome> {
  const about = await describeSubject(deps, grantScope(page_id, null), type, subject ?? '');
  const timestamp = new Date(created_at).toISOString();
  const body = JSON.stringify(
    format === 'slack'
      ? toSlackMessage(type, about)
      : { type, timestamp, data: { publicId: page_id, ...about.data } },
  );
  return post(url, { headers: signedHeaders(secret, id, body), body }).then(
    (status) => ({ status, problem: problemOf(url, status) }),
    (error: unknown) => ({ problem: errorMessage(error) }),
  );
}
