import type { FastifyReply } from 'fastify';
import { createElement } from 'react';
import { chooseLanguage } from '../../../contract/languages.ts';
import { siteBase, splitFolder } from '../../../contract/site-addresses.ts';
import { textsIn } from '../../../contract/texts/index.ts';
import { EntrancePage, type EntranceProblem } from '../../../viewer/page/EntrancePage.tsx';
import type { Site } from '../sites/sites.service.ts';
import { readAssets } from './assets.ts';
import { HTML } from './headers.ts';
import { toHtml } from './render.tsx';

/** Sends the form that opens a private site, and then leads on to `next`. */
export async function sendEntrance(
  reply: FastifyReply,
  { scope, settings, secrets }: Site,
  next: string,
  problem: EntranceProblem | undefined,
): Promise<void> {
  const [path = '', query] = next.replace(siteBase(scope.siteId), '').split('?');
  const wanted = splitFolder(path.slice(1)).folder || new URLSearchParams(query).get('language');
  const language = chooseLanguage(settings, wanted ?? undefined);
  const page = createElement(EntrancePage, {
    assets: await readAssets(),
    look: { ...settings, language },
    texts: textsIn(language, settings.ownTexts).entrance,
    publicId: scope.siteId,
    hasPassword: secrets.passwordHash !== null,
    next,
    // At an address that is not secure, browsers don't say.
    mayBeFramed: reply.request.headers['sec-fetch-dest'] !== 'document',
    problem,
  });
  await reply
    .status(problem === 'tooMany' ? 429 : 401)
    .headers(HTML)
    .send(toHtml(page));
}
