import robotsParser from 'robots-parser';
import { StatusError, USER_AGENT_NAME } from '../../platform/fetch/guarded-fetch.ts';
import type { Deps } from '../../platform/wiring/deps.ts';

export interface Robots {
  allows(url: string): boolean;
  sitemaps: string[];
  delaySeconds: number;
}

/** As RFC 9309 has it, a missing robots.txt allows everything and a failing one nothing. */
export async function fetchRobots(deps: Deps, origin: string, signal: AbortSignal): Promise<Robots> {
  const url = `${origin}/robots.txt`;
  const text = await deps.fetch(url, { signal, maxBytes: 512 * 1024, seconds: 10 }).then(
    ({ bytes }) => bytes.toString(),
    (error: unknown) =>
      error instanceof StatusError && error.remoteStatus < 500 ? '' : 'User-agent: *\nDisallow: /',
  );
  const rules = robotsParser(url, text);
  return {
    allows(address) {
      // Links often name the same website with or without `www` or https, which the parser would take for another.
      const { pathname, search } = new URL(address);
      return rules.isAllowed(origin + pathname + search, USER_AGENT_NAME) !== false;
    },
    sitemaps: rules.getSitemaps(),
    delaySeconds: rules.getCrawlDelay(USER_AGENT_NAME) ?? 0,
  };
}
