import { z } from 'zod';
import { faq, faqId, proposalEdit, proposalReturn, seen } from '../../../contract/faqs.ts';
import { claims } from '../../../contract/fields.ts';
import { DRAFT, PUBLISH } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { approveProposal, discardProposal, propose, returnProposal } from './proposals.service.ts';

export function proposalRoutes(app: App, deps: Deps): void {
  const onFaq = { params: z.object({ id: faqId }), response: { 200: faq } };

  app.put(
    '/api/faqs/:id/proposal',
    {
      config: DRAFT,
      schema: { summary: 'Propose a change to an FAQ', body: proposalEdit.extend(claims), ...onFaq },
    },
    ({ scope, params, body }) => propose(deps, scope, params.id, body),
  );

  app.post(
    '/api/faqs/:id/proposal/approve',
    {
      config: PUBLISH,
      schema: { summary: 'Approve a proposal', body: seen.extend(claims).nullish(), ...onFaq },
    },
    ({ scope, params, body }) => approveProposal(deps, scope, params.id, body ?? {}),
  );

  app.post(
    '/api/faqs/:id/proposal/return',
    {
      config: PUBLISH,
      schema: { summary: 'Send a proposal back with a note', body: proposalReturn.extend(claims), ...onFaq },
    },
    ({ scope, params, body }) => returnProposal(deps, scope, params.id, body),
  );

  app.delete(
    '/api/faqs/:id/proposal',
    {
      config: DRAFT,
      schema: {
        summary: 'Withdraw or discard a proposal',
        querystring: z.object({ ...claims, version: z.coerce.number().int().optional() }),
        ...onFaq,
      },
    },
    ({ scope, params, query }) => discardProposal(deps, scope, params.id, query),
  );
}
