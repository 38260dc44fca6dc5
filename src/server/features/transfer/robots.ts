import robotsParser from 'robots-parser';
import { RedirectsError, StatusError, USER_AGENT_NAME } from '../../platform/fetch/guarded-fetch.ts';
import type { Deps } from '../../platform/wiring/deps.ts';

export interface Robots {
  allows(url: string): boolean;
  sitemaps: string[];
  delaySeconds: number;
}

const MAX_BYTES = 512 * 1024;

function isMissing(error: unknown): boolean {
  return error instanceof RedirectsError || (error instanceof StatusError && error.remoteStatus < 500);
}

/** As RFC 9309 has it, a missing robots.txt allows everything, a failing one nothing, and a long one counts in part. */
export async function fetchRobots(deps: Deps, origin: string, signal: AbortSignal): Promise<Robots> {
  const url = `${origin}/robots.txt`;
  const text = await deps.fetch(url, { signal, maxBytes: MAX_BYTES, truncate: true, seconds: 10 }).then(
    // Half a rule would apply to more pages than the whole.
    ({ bytes }) => bytes.toString('utf8', 0, bytes.length < MAX_BYTES ? undefined : bytes.lastIndexOf('\n')),
    (error: unknown) => (isMissing(error) ? '' : 'User-agent: *\nDisallow: /'),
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
