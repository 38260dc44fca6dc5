import type { FastifyReply } from 'fastify';
import { createElement } from 'react';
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
  const page = createElement(EntrancePage, {
    assets: await readAssets(),
    look: settings,
    texts: textsIn(settings.language, settings.ownTexts).entrance,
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
