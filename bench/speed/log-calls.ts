import { randomUUID } from 'node:crypto';
import type { Overview } from '../../src/contract/analytics.ts';
import { formatCount } from '../../src/contract/limits.ts';
import { ok, signUp } from '../../test/support/client.ts';
import { compareRates, printTarget } from './support/compare.ts';
import type { Call } from './support/load.ts';
import { startAskwell, startBareServer, withServers } from './support/servers.ts';

const TARGET = 0.4;
const FAQS = 50;
const CALLS = 40_000;

/** The calls are written out anew for each round, so every round brings visitors who need a row of their own. */
const NEW_VISITOR = { toJSON: () => `visitor-${randomUUID().slice(-12)}` };

/** Of every ten: three visits, five opened answers, a keyword and a link. */
function mixedCalls(publicId: string, faqIds: number[]): Call[] {
  return Array.from({ length: CALLS }, (_, index) => {
    const place = Math.floor(index / 7) % FAQS;
    const faqId = faqIds[place];
    if (index % 10 < 3) return { path: '/api/log-visit', body: { publicId, visitorId: NEW_VISITOR } };
    if (index % 10 < 8) return { path: `/api/log-faq-click/${publicId}`, body: { publicId, faqId } };
    if (index % 10 < 9)
      return { path: '/api/log-category-click', body: { publicId, categoryName: `topic ${place % 8}` } };
    return {
      path: '/api/log-inner-link-click',
      body: { publicId, faqId, href: `https://example.com/${place}`, type: 'link' },
    };
  });
}

/** The four log calls, against a server that reads the same bodies and answers 204. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell());
    const owner = await signUp(askwell.url);
    const faqIds = await owner.addFaqs(
      Array.from({ length: FAQS }, (_, place) => ({
        question: `Question ${place}?`,
        answer: `<p>See <a href="https://example.com/${place}">this page</a>.</p>`,
        tags: [`topic ${place % 8}`],
      })),
    );

    const bare = track(await startBareServer({ status: 204 }));
    const [, logs] = await compareRates([bare, askwell], mixedCalls(owner.publicId, faqIds));
    const { ratio = 0, answered = 0 } = logs ?? {};
    const { totals, categories, links }: Overview = await ok(owner.get('/api/analytics'));
    const counted = [...categories, ...links].reduce(
      (sum, row) => sum + row.clicks,
      totals.views + totals.faqClicks,
    );

    printTarget('Log calls to bare server', ratio.toFixed(2), `at least ${TARGET}`, ratio >= TARGET);
    printTarget(
      'Counted',
      `${formatCount(counted)} of ${formatCount(answered)}`,
      'all',
      counted === answered,
    );
  });
}
