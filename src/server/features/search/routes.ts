import { z } from 'zod';
import { id, text } from '../../../contract/fields.ts';
import { wantedLanguage } from '../../../contract/language-tags.ts';
import { searchReply, suggestionRequest, suggestions } from '../../../contract/search.ts';
import { PUBLIC } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { Search } from './search.service.ts';
import { suggest } from './suggestions.ts';
import { createVisitorSearch } from './visitor-search.service.ts';

export function searchRoutes(app: App, deps: Deps, sites: SiteDirectory, search: Search): void {
  const find = createVisitorSearch(deps, search);

  app.get(
    '/api/search',
    {
      config: { ...PUBLIC, anyOrigin: true },
      schema: {
        summary: "Search a page's FAQs by words and by meaning",
        querystring: z.object({ publicId: id, q: text.default(''), language: wantedLanguage }),
        response: { 200: searchReply },
      },
    },
    async ({ ip, query }) => {
      const site = await sites.get(query.publicId);
      return { results: await find(ip, site, query.q, query.language) };
    },
  );

  // A POST, since a proxy's log would keep a customer's message if it were in the address.
  app.post(
    '/api/suggestions',
    {
      config: { ...PUBLIC, anyOrigin: true },
      schema: {
        summary: 'Suggest answers to a message that is being written',
        body: suggestionRequest,
        response: { 200: suggestions },
      },
    },
    async ({ ip, body }) => suggest(find, ip, await sites.get(body.publicId), body),
  );
}
