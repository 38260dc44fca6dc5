import { z } from 'zod';
import { faqId } from '../../../contract/faqs.ts';
import { acknowledge, acknowledgement, atMost, claims, claimsOnly } from '../../../contract/fields.ts';
import { LIMITS } from '../../../contract/limits.ts';
import {
  faqTranslation,
  faqTranslationEdit,
  inLanguage,
  seenTranslation,
  textName,
  textStanding,
  translatedText,
  translation,
  translationEdit,
  translationRevision,
  translationsDue,
} from '../../../contract/translations.ts';
import { DRAFT, PUBLISH, READ } from '../../platform/access/permissions.ts';
import type { App } from '../../platform/http/app.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { countDue } from './attention.service.ts';
import { publishTranslations, saveTranslation } from './edit.service.ts';
import {
  getTranslatedText,
  listFaqTranslations,
  listHistory,
  listStandings,
  toFaqTranslation,
} from './texts.service.ts';

export function translationRoutes(app: App, deps: Deps): void {
  app.get(
    '/api/faqs/:id/translations',
    {
      config: READ,
      schema: {
        summary: "List an FAQ's translations",
        params: z.object({ id: faqId }),
        querystring: claimsOnly,
        response: { 200: z.object({ translations: z.array(faqTranslation) }) },
      },
    },
    async ({ scope, params }) => ({ translations: await listFaqTranslations(deps, scope, params.id) }),
  );

  app.put(
    '/api/faqs/:id/translations/:language',
    {
      config: DRAFT,
      schema: {
        summary: "Save an FAQ's translation",
        params: inLanguage.extend({ id: faqId }),
        body: faqTranslationEdit.extend(claims),
        response: { 200: faqTranslation },
      },
    },
    async ({ scope, params, body: { question, answer, status, revision } }) => {
      const edit = {
        kind: 'faq',
        key: String(params.id),
        title: question,
        body: answer,
        status,
        revision,
      } as const;
      return toFaqTranslation(await saveTranslation(deps, scope, params.language, edit));
    },
  );

  app.get(
    '/api/translations',
    {
      config: READ,
      schema: {
        summary: 'List every text, with how it stands in each language',
        querystring: claimsOnly,
        response: { 200: z.object({ texts: z.array(textStanding) }) },
      },
    },
    async ({ scope }) => ({ texts: await listStandings(deps, scope) }),
  );

  app.get(
    '/api/translations/due',
    {
      config: READ,
      schema: {
        summary: 'Count the translations that need attention',
        querystring: claimsOnly,
        response: { 200: translationsDue },
      },
    },
    ({ scope }) => countDue(deps, scope),
  );

  const oneText = { params: inLanguage, querystring: textName.extend(claims) };

  app.get(
    '/api/translations/:language/text',
    {
      config: READ,
      schema: {
        summary: 'Read a text beside its translation',
        ...oneText,
        response: { 200: translatedText },
      },
    },
    ({ scope, params, query }) => getTranslatedText(deps, scope, query, params.language),
  );

  app.put(
    '/api/translations/:language/text',
    {
      config: DRAFT,
      schema: {
        summary: "Save any text's translation",
        params: inLanguage,
        body: translationEdit.extend(claims),
        response: { 200: translation },
      },
    },
    ({ scope, params, body }) => saveTranslation(deps, scope, params.language, body),
  );

  app.get(
    '/api/translations/:language/history',
    {
      config: READ,
      schema: {
        summary: "List a translation's versions",
        ...oneText,
        response: { 200: z.object({ revisions: z.array(translationRevision) }) },
      },
    },
    async ({ scope, params, query }) => ({
      revisions: await listHistory(deps, scope, query, params.language),
    }),
  );

  app.post(
    '/api/translations/:language/publish',
    {
      config: PUBLISH,
      schema: {
        summary: 'Publish draft translations',
        params: inLanguage,
        body: z.object({
          ...claims,
          texts: z.array(seenTranslation).refine(...atMost(2 * LIMITS.faqsPerSite, 'A request', 'texts')),
        }),
        response: { 200: acknowledgement },
      },
    },
    async ({ scope, params, body }) => {
      await publishTranslations(deps, scope, params.language, body.texts);
      return acknowledge('The translations are published.');
    },
  );
}
