import { z } from 'zod';
import { binnedFaq } from '../../../contract/bin.ts';
import {
  faqEdit,
  faqId,
  faqIds,
  faqMerge,
  keywords,
  manyFaqs,
  newFaq,
  readRevisions,
} from '../../../contract/faqs.ts';
import { acknowledge, acknowledgement, claims } from '../../../contract/fields.ts';
import { DRAFT, PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { App } from '../../platform/http/app.ts';
import { parseEntries, validatorFor } from '../../platform/http/validation.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { createFaqs } from './create-faqs.service.ts';
import { editFaqs, retagFaqs, setStatus } from './edit-faqs.service.ts';
import { binFaqs, listBinnedFaqs, purgeFaqs } from './faq-bin.service.ts';
import { mergeFaqs, restoreAndUnmerge } from './merge-faqs.service.ts';
import { reorderFaqs } from './places.service.ts';
import { publishFaqs } from './publish-faqs.service.ts';

const update = z.object({
  updateOne: z.object({ filter: z.object({ id: faqId }), update: z.object({ $set: faqEdit }) }),
});
const place = z.object({ id: faqId, order: z.int().min(-1e9).max(1e9) });
const unparsed = manyFaqs(z.unknown());
const chosen = z.object({ ...claims, ids: faqIds });

/** Calls on many FAQs at once. Each is all or nothing. */
export function faqBulkRoutes(app: App, deps: Deps): void {
  function bulk<Body extends z.ZodType>(
    config: { permission: 'draft' | 'publish' },
    path: string,
    summary: string,
    body: Body,
    act: (scope: SiteScope, body: z.output<Body>) => Promise<unknown>,
  ): void {
    app.post(
      path,
      { config, schema: { summary, body, response: { 200: acknowledgement } } },
      async (request) => {
        await act(request.scope, request.body as z.output<Body>);
        return acknowledge('Done.');
      },
    );
  }

  // The next two document the whole body, but only its outside is checked before the handler parses the entries.
  app.post(
    '/api/faqs/createBulk',
    {
      config: DRAFT,
      schema: {
        summary: 'Add many FAQs',
        body: z.object({ ...claims, faqs: manyFaqs(newFaq) }),
        response: { 200: z.object({ ids: z.array(z.number()) }) },
      },
      validatorCompiler: () => validatorFor(z.object({ ...claims, faqs: unparsed })),
    },
    async ({ scope, body }) => {
      const faqs = await createFaqs(deps, scope, await parseEntries(newFaq, body.faqs));
      return { ids: faqs.map((faq) => faq.id) };
    },
  );

  app.post(
    '/api/faqs/updateBulk',
    {
      config: DRAFT,
      schema: { summary: 'Change many FAQs', body: manyFaqs(update), response: { 200: acknowledgement } },
      validatorCompiler: () => validatorFor(unparsed),
    },
    async ({ scope, body }) => {
      const updates = await parseEntries(update, body);
      await editFaqs(
        deps,
        scope,
        updates.map(({ updateOne }) => ({ ...updateOne.update.$set, id: updateOne.filter.id })),
      );
      return acknowledge('Done.');
    },
  );

  bulk(
    PUBLISH,
    '/api/faqs/reorder',
    'Give FAQs new places',
    z.object({ ...claims, faqs: manyFaqs(place) }),
    (scope, { faqs }) => reorderFaqs(deps, scope, faqs),
  );
  bulk(
    PUBLISH,
    '/api/faqs/publish',
    'Publish FAQs',
    chosen.extend({ revisions: readRevisions.optional() }),
    (scope, { ids, revisions }) => publishFaqs(deps, scope, ids, revisions),
  );
  bulk(PUBLISH, '/api/faqs/unpublish', 'Turn FAQs into drafts', chosen, (scope, { ids }) =>
    setStatus(deps, scope, ids, 'draft'),
  );
  bulk(
    DRAFT,
    '/api/faqs/tag',
    'Add keywords to FAQs, or remove them',
    chosen.extend({ add: keywords.optional(), remove: keywords.optional() }),
    (scope, change) => retagFaqs(deps, scope, change),
  );
  bulk(
    PUBLISH,
    '/api/faqs/merge',
    'Merge duplicates into the FAQs that stay',
    z.object({ ...claims, groups: manyFaqs(faqMerge) }),
    (scope, { groups }) => mergeFaqs(deps, scope, groups),
  );
  bulk(DRAFT, '/api/faqs/deleteBulk', 'Move FAQs to the bin', chosen, (scope, { ids }) =>
    binFaqs(deps, scope, ids),
  );
  bulk(
    DRAFT,
    '/api/bin/faqs/restore',
    'Take FAQs out of the bin, undoing their merges',
    chosen,
    (scope, { ids }) => restoreAndUnmerge(deps, scope, ids),
  );
  bulk(PUBLISH, '/api/bin/faqs/purge', 'Delete FAQs in the bin for good', chosen, (scope, { ids }) =>
    purgeFaqs(deps, scope, ids),
  );

  app.get(
    '/api/bin/faqs',
    {
      config: READ,
      schema: { summary: 'List the FAQs in the bin', response: { 200: z.array(binnedFaq) } },
    },
    ({ scope }) => listBinnedFaqs(deps, scope),
  );
}
