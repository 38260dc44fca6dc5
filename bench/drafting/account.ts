import { setTimeout } from 'node:timers/promises';
import type { Card } from '../../src/contract/cards.ts';
import type { Faq } from '../../src/contract/faqs.ts';
import type { SearchStatus } from '../../src/contract/search.ts';
import type { WebsiteScan } from '../../src/contract/transfer.ts';
import { type Owner, ok, signUp } from '../../test/support/client.ts';
import { servePages } from '../../test/support/website.ts';
import type { Server } from '../answers/server.ts';

/** The server has to be started with these settings. */
export { ALLOW_LOOPBACK } from '../../test/support/website.ts';

export interface Account {
  owner: Owner;
  cards: Card[];
  /** Questions that are left for the owner to answer are not among them. */
  drafts: Faq[];
  /** Why a step failed, if one did. */
  error?: string;
}

export async function untilModelsLoaded(owner: Owner): Promise<void> {
  for (;;) {
    const status: SearchStatus = await ok(owner.get('/api/ai/status'));
    const error = status.searchError ?? status.answeringError;
    if (error) throw new Error(error);
    if (![status.search, status.answering].includes('loading')) return;
    await setTimeout(200);
  }
}

export async function describeAccount(owner: Owner, error?: string): Promise<Account> {
  const faqs: Faq[] = await owner.faqs();
  const { contentCards } = await ok(owner.get('/api/content-cards'));
  return { owner, cards: contentCards, drafts: faqs.filter(({ answer }) => answer), error };
}

/** Scans and reads a website by the calls that every release has. Gives the reason if that fails. */
export async function readSite(owner: Owner, url: string): Promise<string | undefined> {
  const run = async (step: string, body: object): ReturnType<Owner['finish']> =>
    owner.finish((await ok(owner.post(`/api/website/${step}`, body))).jobId);
  const scan = await run('scan', { url });
  if (scan.error) return scan.error;
  const urls = (scan.result as WebsiteScan).pages
    .filter(({ suggested }) => suggested)
    .map((page) => page.url);
  return (await run('read', { urls })).error;
}

/** Serves the page from loopback as a site of its own, and takes a new account from its address to cards and drafts. */
export async function draftFromPage(
  server: Server,
  page: { bytes: Uint8Array },
  cardsOnly = false,
): Promise<Account> {
  const owner = await signUp(server.url);
  const site = await servePages({ '/': page.bytes });
  try {
    if (cardsOnly) return await describeAccount(owner, await readSite(owner, site.url));
    await untilModelsLoaded(owner);
    const { jobId } = await ok(owner.post('/api/website/draft', { url: site.url }));
    return await describeAccount(owner, (await owner.finish(jobId)).error);
  } finally {
    await site.close();
  }
}
