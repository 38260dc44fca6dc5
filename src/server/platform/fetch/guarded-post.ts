import { request } from 'undici';
import { LIMITS } from '../../../contract/limits.ts';
import { SECOND } from '../time/durations.ts';
import { createGuardedAgent, type Guard, refusePrivateHost } from './guarded-agent.ts';
import { explain, toWebUrl, USER_AGENT_NAME } from './guarded-fetch.ts';

export interface Post {
  headers: Record<string, string>;
  body: string;
}

/** Sends to an address that a user gave, and gives the reply's status. It follows no redirect and reads no body. */
export type GuardedPost = (url: string, post: Post) => Promise<number>;

export function createGuardedPost(guard: Guard, stop: AbortSignal): GuardedPost {
  const agent = createGuardedAgent(guard);
  stop.addEventListener('abort', () => void agent.destroy());
  return async (address, { headers, body }) => {
    const url = toWebUrl(address);
    try {
      const reply = await request(url, {
        dispatcher: await agent.towards(url),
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

export async function refuseGuardedAddress(address: string, allowed: readonly string[]): Promise<void> {
  await refusePrivateHost(toWebUrl(address).hostname, allowed);
}
