import { z } from 'zod';
import {
  type Faq,
  faq,
  faqCounts,
  faqEdit,
  faqId,
  faqRevision,
  newFaq,
  shownFaq,
} from '../../../contract/faqs.ts';
import {
  acknowledge,
  acknowledgement,
  claims,
  claimsOnly,
  id,
  type Paging,
  paging,
} from '../../../contract/fields.ts';
import { wantedLanguage } from '../../../contract/language-tags.ts';
import { ANYONE, DRAFT, READ } from '../../platform/access/permissions.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { App } from '../../platform/http/app.ts';
import { sendJsonList } from '../../platform/http/json-list.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import { createFaqs } from './create-faqs.service.ts';
import { editFaqs, restoreRevision } from './edit-faqs.service.ts';
import { binFaqs } from './faq-bin.service.ts';
import { getFaq, getFaqCounts, streamFaqs } from './faqs.service.ts';
import { listRevisions } from './history.service.ts';
import { withProposals } from './proposals.service.ts';
import { createVisitorsList } from './visitors-list.ts';

export function faqRoutes(app: App, deps: Deps, sites: SiteDirectory): void {
  const params = z.object({ id: faqId });
  const listForVisitors = createVisitorsList(deps);
  const response = { 200: faq };

  async function only(scope: SiteScope, faqs: Faq[]): Promise<Faq> {
    return (await withProposals(deps, scope, faqs))[0] as Faq;
  }

  async function* listForMembers(scope: SiteScope, range: Paging): AsyncIterable<Faq[]> {
    for await (const faqs of await streamFaqs(deps, scope, range)) yield withProposals(deps, scope, faqs);
  }

  app.get(
    '/api/faqs',
    {
      config: { ...ANYONE, anyOrigin: true },
      schema: {
        summary: 'List FAQs: all for the owner, the published ones for visitors or in a language',
        querystring: z.object({ publicId: id.optional(), language: wantedLanguage, ...paging }),
        response: { 200: z.array(faq.partial().extend(shownFaq.shape)) },
      },
    },
    async (request, reply) => {
      const { publicId, language, ...range } = request.query;
      const faqs =
        !language && (!publicId || publicId === request.member?.scope.siteId)
          ? listForMembers(request.scope, range)
          : await listForVisitors(await sites.get(publicId || request.scope.siteId), range, language);
      return sendJsonList(reply, faqs);
    },
  );

  app.get(
    '/api/faqs/counts',
    { config: READ, schema: { summary: 'Count FAQs by their state', response: { 200: faqCounts } } },
    ({ scope }) => getFaqCounts(deps, scope),
  );

  app.post(
    '/api/faqs',
    { config: DRAFT, schema: { summary: 'Add an FAQ', body: newFaq.extend(claims), response } },
    async ({ scope, body }) => only(scope, await createFaqs(deps, scope, [body])),
  );

  app.get(
    '/api/faqs/:id',
    { config: READ, schema: { summary: 'Read an FAQ', params, response } },
    async ({ scope, params }) => only(scope, [await getFaq(deps, scope, params.id)]),
  );

  app.put(
    '/api/faqs/:id',
    {
      config: DRAFT,
      schema: { summary: 'Change an FAQ', params, querystring: claimsOnly, body: faqEdit, response },
    },
    async ({ scope, params, body }) => only(scope, await editFaqs(deps, scope, [{ ...body, id: params.id }])),
  );

  app.delete(
    '/api/faqs/:id',
    {
      config: DRAFT,
      schema: {
        summary: 'Move an FAQ to the bin',
        params,
        querystring: claimsOnly,
        response: { 200: acknowledgement },
      },
    },
    ({ scope, params }) => binFaqs(deps, scope, [params.id]).then(() => acknowledge('FAQ moved to the bin.')),
  );

  app.get(
    '/api/faqs/:id/history',
    {
      config: READ,
      schema: { summary: "List an FAQ's versions", params, response: { 200: z.array(faqRevision) } },
    },
    ({ scope, params }) => listRevisions(deps, scope, params.id),
  );

  app.post(
    '/api/faqs/:id/restore',
    {
      config: DRAFT,
      schema: {
        summary: 'Bring back an earlier version',
        params,
        body: z.object({ revision: z.int() }),
        response,
      },
    },
    async ({ scope, params, body }) =>
      only(scope, await restoreRevision(deps, scope, params.id, body.revision)),
  );
}
