import { z } from 'zod';
import { faqIds } from '../../../../contract/faqs.ts';
import { acknowledge, acknowledgement, claims, claimsOnly, id } from '../../../../contract/fields.ts';
import {
  manySections,
  newSection,
  section,
  sectionEdit,
  sectionGroup,
  sectionList,
  sectionPlace,
} from '../../../../contract/sections.ts';
import { ANYONE, DRAFT, PUBLISH } from '../../../platform/access/permissions.ts';
import type { App } from '../../../platform/http/app.ts';
import type { Deps } from '../../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../../sites/directory.service.ts';
import { arrangeSections, createSection, deleteSection, editSection } from './edit-sections.service.ts';
import { fileFaqs } from './filing.service.ts';
import { gatherFaqs } from './gather.service.ts';
import { listSections, listVisibleSections } from './sections.service.ts';

export function sectionRoutes(app: App, deps: Deps, sites: SiteDirectory): void {
  const params = z.object({ id });
  const one = { 200: section };
  const all = { 200: sectionList };
  const done = { 200: acknowledgement };

  app.get(
    '/api/sections',
    {
      config: { ...ANYONE, anyOrigin: true },
      schema: {
        summary: 'List sections: all for the owner, those that show something for visitors',
        querystring: z.object({ publicId: id.optional() }),
        response: all,
      },
    },
    async (request) => {
      const { publicId } = request.query;
      if (!publicId || publicId === request.member?.scope.siteId)
        return { sections: await listSections(deps, request.scope) };
      return { sections: await listVisibleSections(deps, (await sites.get(publicId)).scope) };
    },
  );

  app.post(
    '/api/sections',
    { config: PUBLISH, schema: { summary: 'Add a section', body: newSection.extend(claims), response: one } },
    ({ scope, body }) => createSection(deps, scope, body),
  );

  app.put(
    '/api/sections/:id',
    {
      config: PUBLISH,
      schema: {
        summary: 'Rename, describe or move a section',
        params,
        body: sectionEdit.extend(claims),
        response: one,
      },
    },
    ({ scope, params, body }) => editSection(deps, scope, params.id, body),
  );

  app.delete(
    '/api/sections/:id',
    {
      config: PUBLISH,
      schema: {
        summary: 'Delete a section, keeping what it holds',
        params,
        querystring: claimsOnly,
        response: done,
      },
    },
    ({ scope, params }) => deleteSection(deps, scope, params.id).then(acknowledge),
  );

  app.post(
    '/api/sections/reorder',
    {
      config: PUBLISH,
      schema: {
        summary: 'Put sections in a new order',
        body: z.object({ ...claims, sections: manySections(sectionPlace) }),
        response: all,
      },
    },
    async ({ scope, body }) => {
      await arrangeSections(deps, scope, body.sections);
      return { sections: await listSections(deps, scope) };
    },
  );

  app.post(
    '/api/sections/gather',
    {
      config: PUBLISH,
      schema: {
        summary: 'Put groups of FAQs into sections, adding those that are missing',
        body: z.object({ ...claims, groups: manySections(sectionGroup) }),
        response: { 200: z.object({ added: z.array(z.string()) }) },
      },
    },
    async ({ scope, body }) => ({ added: await gatherFaqs(deps, scope, body.groups) }),
  );

  app.post(
    '/api/faqs/section',
    {
      config: DRAFT,
      schema: {
        summary: 'Move FAQs into a section, or into none',
        body: z.object({ ...claims, ids: faqIds, sectionId: id.nullable() }),
        response: done,
      },
    },
    ({ scope, body }) => fileFaqs(deps, scope, body.ids, body.sectionId).then(() => acknowledge('Done.')),
  );
}
