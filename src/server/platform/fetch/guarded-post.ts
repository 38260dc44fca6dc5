import { lookup } from 'node:dns/promises';
import { request } from 'undici';
import { LIMITS } from '../../../contract/limits.ts';
import { SECOND } from '../time/durations.ts';
import { mayConnect } from './address-rule.ts';
import { bareHost, createGuardedAgent, refusal } from './guarded-agent.ts';
import { explain, toWebUrl, USER_AGENT_NAME } from './guarded-fetch.ts';

export interface Post {
  headers: Record<string, string>;
  body: string;
}

/** Sends to an address that a user gave, and gives the reply's status. It follows no redirect and reads no body. */
export type GuardedPost = (url: string, post: Post) => Promise<number>;

export function createGuardedPost(allowed: readonly string[], stop: AbortSignal): GuardedPost {
  const dispatcher = createGuardedAgent(allowed);
  stop.addEventListener('abort', () => void dispatcher.destroy());
  return async (address, { headers, body }) => {
    const url = toWebUrl(address);
    try {
      const reply = await request(url, {
        dispatcher,
        method: 'POST',
        headers: { 'user-agent': USER_AGENT_NAME, ...headers },
        body,
        signal: AbortSignal.timeout(LIMITS.webhookSeconds * SECOND),
      });
      await reply.body.dump({ limit: 1024 }).catch(() => {});
      return reply.statusCode;
    } catch (error) {
      throw explain(error, url.host, LIMITS.webhookSeconds);
    }
  };
}

/** Says at once what the guard would say on connecting. A name that leads nowhere yet passes. */
export async function refuseGuardedAddress(address: string, allowed: readonly string[]): Promise<void> {
  const host = bareHost(toWebUrl(address).hostname);
  const found = await lookup(host, { all: true }).catch(() => []);
  if (found.length > 0 && !found.some(({ address }) => mayConnect(address, allowed))) throw refusal(host);
}
