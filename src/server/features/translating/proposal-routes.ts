import { claims } from '../../../contract/fields.ts';
import {
  inLanguage,
  seenTranslation,
  translation,
  translationEdit,
  translationReturn,
} from '../../../contract/translations.ts';
import { DRAFT, PUBLISH } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { approveProposal, discardProposal, propose, returnProposal } from './proposals.service.ts';

export function proposalRoutes(app: App, deps: Deps): void {
  const shared = { params: inLanguage, response: { 200: translation } };
  const seen = { ...shared, body: seenTranslation.extend(claims) };

  app.put(
    '/api/translations/:language/proposal',
    {
      config: DRAFT,
      schema: {
        summary: 'Propose a change to a translation',
        body: translationEdit.omit({ status: true }).extend(claims),
        ...shared,
      },
    },
    ({ scope, params, body }) => propose(deps, scope, params.language, body),
  );

  app.post(
    '/api/translations/:language/proposal/approve',
    { config: PUBLISH, schema: { summary: 'Approve a proposed translation', ...seen } },
    ({ scope, params, body }) => approveProposal(deps, scope, params.language, body),
  );

  app.post(
    '/api/translations/:language/proposal/return',
    {
      config: PUBLISH,
      schema: {
        summary: 'Send a proposed translation back with a note',
        body: translationReturn.extend(claims),
        ...shared,
      },
    },
    ({ scope, params, body }) => returnProposal(deps, scope, params.language, body),
  );

  app.post(
    '/api/translations/:language/proposal/discard',
    { config: DRAFT, schema: { summary: 'Withdraw or discard a proposed translation', ...seen } },
    ({ scope, params, body }) => discardProposal(deps, scope, params.language, body),
  );
}
