import { z } from 'zod';
import { id, text } from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { searchReply } from '../../../contract/search.ts';
import { PUBLIC } from '../../platform/access/permissions.ts';
import { createThrottle } from '../../platform/access/rate-limits.ts';
import type { App } from '../../platform/http/app.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { Search } from './search.service.ts';

/** Generous, because results come as a visitor types and an office shares one address. */
const SEARCHES = { name: 'search', max: 600, windowMs: MINUTE, what: 'searches' };

export function searchRoutes(app: App, deps: Deps, sites: SiteDirectory, search: Search): void {
  const throttle = createThrottle(deps.config, SEARCHES);

  app.get(
    '/api/search',
    {
      config: PUBLIC,
      schema: {
        summary: "Search a page's FAQs by words and by meaning",
        querystring: z.object({ publicId: id, q: text.default('') }),
        response: { 200: searchReply },
      },
    },
    async ({ ip, query }) => {
      throttle(ip);
      const { scope } = await sites.get(query.publicId);
      return { results: await search.find(scope, query.q.slice(0, LIMITS.chatChars)) };
    },
  );
}
