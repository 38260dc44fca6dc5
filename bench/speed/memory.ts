import { parseConfig } from '../../src/server/config.ts';
import { createSite } from '../../src/server/features/sites/sites.service.ts';
import { inTransaction } from '../../src/server/platform/wiring/deps.ts';
import { openDeps } from '../../src/server/platform/wiring/open-deps.ts';
import { type Client, createClient, ok, signUp } from '../../test/support/client.ts';
import { TEST_SETTINGS } from '../../test/support/settings.ts';
import { printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { sendLoad } from './support/load.ts';
import { peakDuring } from './support/memory.ts';
import {
  type Askwell,
  residentMegabytes,
  type Server,
  startAskwell,
  startBareServer,
  withServers,
} from './support/servers.ts';

const PAGES = 1000;
const FAQS_A_PAGE = 50;
const VISITORS_AT_ONCE = 8;
const AS_BROTLI = { 'accept-encoding': 'br' };
const TARGET_MB = 300;

interface Tenant {
  publicId: string;
  faqId: number;
  question: string;
}

/** Copies one page in the database, since signing up a thousand owners would mostly measure password hashing. */
async function addTenants({ url, env }: Askwell): Promise<Tenant[]> {
  const owner = await signUp(url);
  await owner.addFaqs(madeUpFaqs(FAQS_A_PAGE, 1));
  const deps = await openDeps(parseConfig({ ...TEST_SETTINGS, ...env }));
  const original = deps.db.selectFrom('faqs').where('page_id', '=', owner.publicId);
  const { page_id: _, ...faq } = await original.selectAll().executeTakeFirstOrThrow();
  const columns = Object.keys(faq) as (keyof typeof faq)[];

  const tenants = await inTransaction(deps, async (deps) => {
    const publicIds = [owner.publicId];
    while (publicIds.length < PAGES) {
      const { siteId } = await createSite(deps);
      const copy = original.select((eb) => eb.val(siteId).as('page_id')).select(columns);
      await deps.db
        .insertInto('faqs')
        .columns(['page_id', ...columns])
        .expression(copy)
        .execute();
      publicIds.push(siteId);
    }
    return publicIds.map((publicId) => ({ publicId, faqId: faq.id, question: faq.question }));
  });
  await deps.db.destroy();
  return tenants;
}

async function read(visitor: Client, { publicId, faqId }: Tenant): Promise<void> {
  for (const surface of ['view', 'demo']) await ok(visitor.get(`/${surface}/${publicId}`, AS_BROTLI));
  await ok(visitor.post('/api/log-visit', { publicId, visitorId: 'visitor-1' }));
  await ok(visitor.post(`/api/log-faq-click/${publicId}`, { publicId, faqId }));
}

async function ask(visitor: Client, { publicId, question }: Tenant): Promise<void> {
  await ok(visitor.get(`/api/search?${new URLSearchParams({ publicId, q: question })}`));
  await ok(visitor.post('/api/chat', { publicId, visitorId: 'visitor-1', message: question }));
}

function onEverySite({ url }: Server, tenants: Tenant[], act: typeof read): Promise<unknown> {
  const waiting = tenants.values();
  return Promise.all(
    Array.from({ length: VISITORS_AT_ONCE }, async () => {
      for (const tenant of waiting) await act(createClient(url), tenant);
    }),
  );
}

/** The size of the process with a thousand pages in use and the embedding model off. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell({ EMBEDDING_MODEL: 'off' }));
    const bare = track(await startBareServer({ status: 204 }));
    const idle = await residentMegabytes(askwell);
    const tenants = await addTenants(askwell);
    const views = tenants.map(({ publicId }) => ({ path: `/view/${publicId}`, headers: AS_BROTLI }));

    const viewed = await peakDuring(askwell, () => onEverySite(askwell, tenants, read));
    const asked = await peakDuring(askwell, () => onEverySite(askwell, tenants, ask));
    const loaded = await peakDuring(askwell, () => sendLoad(askwell.url, views, 5));
    const baseline = await peakDuring(bare, () => sendLoad(bare.url, views, 5));

    console.table({
      'bare node:http under load': { 'peak MB': baseline },
      'Askwell, just started': { 'peak MB': idle },
      'Askwell, every page viewed and clicked': { 'peak MB': viewed },
      'Askwell, every page also searched and asked in chat': { 'peak MB': asked },
      'Askwell, then under load on all pages': { 'peak MB': loaded },
    });
    const peak = Math.max(viewed, asked, loaded);
    printTarget(
      `${PAGES} pages of ${FAQS_A_PAGE} FAQs`,
      `${peak} MB`,
      `under ${TARGET_MB} MB`,
      peak < TARGET_MB,
    );
  });
}
