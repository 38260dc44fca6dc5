import { setTimeout } from 'node:timers/promises';
import { createClient, type Owner, ok, signUp } from '../../test/support/client.ts';
import { startWebsite } from '../../test/support/loopback.ts';
import { median, printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { residentMegabytes, type Server, startAskwell, withServers } from './support/servers.ts';

const EVENTS = 10_000;
const HANGING = 19;
const LOOKS = 400;

interface Site {
  server: Server;
  owner: Owner;
}

function addWebhook(owner: Owner, url: string): Promise<{ id: string }> {
  return ok(owner.post('/api/webhooks', { url, events: ['faq.published'] }));
}

async function timeVisit({ owner: { url, publicId } }: Site): Promise<number> {
  const start = performance.now();
  await ok(createClient(url).get(`/api/faqs?publicId=${publicId}&limit=1`));
  return performance.now() - start;
}

/** Two servers get the same FAQs. Only one has webhooks: first a dead receiver, then hanging ones too. */
export async function run(): Promise<void> {
  let tries = 0;
  const receiver = await startWebsite((request) => {
    if (request.url !== '/dead') return;
    tries++;
    request.socket.destroy();
  });

  await withServers(async (track) => {
    async function startSite(): Promise<Site> {
      const server = track(await startAskwell({ FETCH_ALLOW: '127.0.0.1' }));
      return { server, owner: await signUp(server.url) };
    }
    const sites = [await startSite(), await startSite()] as const;
    const { owner } = sites[1];
    const dead = await addWebhook(owner, `${receiver.url}/dead`);
    for (const site of sites) await site.owner.addFaqs(madeUpFaqs(EVENTS, 1));

    const last = `/api/webhooks/${dead.id}/deliveries?offset=${EVENTS - 1}`;
    while ((await ok(owner.get(last))).deliveries.length === 0) await setTimeout(1000);
    await setTimeout(30_000);
    const [without = 0, waiting = 0] = await Promise.all(
      sites.map(({ server }) => residentMegabytes(server)),
    );
    printTarget(
      `Memory with ${EVENTS} deliveries waiting, after ${tries} tries`,
      `${waiting} MB, against ${without} MB with no webhook`,
      'within a tenth',
      waiting <= without * 1.1,
    );

    for (let count = 0; count < HANGING; count++) await addWebhook(owner, `${receiver.url}/hanging`);
    for (const site of sites) {
      const [{ id }] = await ok(site.owner.get('/api/faqs?limit=1'));
      for (const action of ['unpublish', 'publish'])
        await ok(site.owner.post(`/api/faqs/${action}`, { ids: [id] }));
    }
    await setTimeout(1500);
    const ratios: number[] = [];
    while (ratios.length < LOOKS) ratios.push((await timeVisit(sites[1])) / (await timeVisit(sites[0])));
    const ratio = median(ratios);
    printTarget(
      `A visitor's wait while ${HANGING} receivers hang`,
      `${ratio.toFixed(2)} times that with none`,
      'within a tenth',
      ratio <= 1.1,
    );
  }).finally(receiver.close);
}
