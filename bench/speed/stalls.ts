import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { LIMITS } from '../../src/contract/limits.ts';
import { createClient, type Owner, ok, signUp } from '../../test/support/client.ts';
import { changeCard } from '../../test/support/stale.ts';
import { median, printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { type Askwell, startAskwell, withServers } from './support/servers.ts';

const TARGET_MS = 100;
const ROUNDS = 3;
const FAQS = LIMITS.faqsPerSite - 100;
const CHATS = 250;
const WATCHER = new URL('support/watch-stalls.js', import.meta.url);

/** The largest calls that the limits allow, in an order in which each finds what it needs. */
function heavySteps(owner: Owner): Record<string, () => Promise<unknown>> {
  const { publicId } = owner;
  const visitor = createClient(owner.url);
  const faqs = madeUpFaqs(FAQS, 1);
  const terms = (days: number): string =>
    `<p>Returns are free for ${days} days.</p>${faqs
      .slice(0, 3000)
      .map(({ answer }) => answer)
      .join('')}`;
  const post = (path: string, body?: object): Promise<unknown> => ok(owner.post(path, body));
  const job = async (path: string): Promise<unknown> => owner.finish((await ok(owner.post(path, {}))).jobId);
  const exported = async (format: string): Promise<string> =>
    (await owner.get(`/api/export?format=${format}`)).text;
  let ids: number[] = [];
  let cardId = '';
  let sheet = '';

  return {
    'nothing (the baseline)': () => setTimeout(2000),
    'add FAQs': async () => {
      ids = await owner.addFaqs(faqs);
    },
    'list them': () => owner.faqs(),
    'show the page': () => ok(visitor.get(`/view/${publicId}`)),
    'first search': () => ok(visitor.get(`/api/search?publicId=${publicId}&q=help`)),
    'first click': () => ok(visitor.post(`/api/log-faq-click/${publicId}`, { publicId, faqId: ids[0] })),
    export: async () => {
      await exported('json');
      await exported('markdown');
      sheet = await exported('csv');
    },
    import: () => ok(owner.upload('/api/import', 'faqs.csv', sheet)),
    unpublish: () => post('/api/faqs/unpublish', { ids }),
    publish: () => post('/api/faqs/publish', { ids }),
    edit: () =>
      post(
        '/api/faqs/updateBulk',
        ids.map((id, place) => ({ updateOne: { filter: { id }, update: { $set: faqs.at(-place) } } })),
      ),
    reorder: () => post('/api/faqs/reorder', { faqs: ids.map((id, place) => ({ id, order: -place })) }),
    keywords: () => job('/api/ai/keywords'),
    'add a card': async () => {
      cardId = (await owner.addCard({ detail: terms(30), useInChat: true })).id;
    },
    'stale check': () => changeCard(owner, cardId, terms(14)),
    chat: () => ok(visitor.post('/api/chat', { publicId, visitorId: 'v', message: 'Are returns free?' })),
    'save chats': async () => {
      for (let chat = 0; chat < CHATS; chat++) {
        const messages = faqs
          .slice(0, 200)
          .map(({ question }) => ({ role: 'user', content: question, visitorId: `visitor-${chat}` }));
        await ok(visitor.post('/api/save-chat', { publicId, messages }));
      }
    },
    'list chats': () => ok(owner.get(`/api/chat-history/${publicId}`)),
    'search chats': () => ok(owner.get(`/api/chat-history/${publicId}?q=unheard`)),
    'download the account': () => ok(owner.get('/api/account/download')),
    delete: () => post('/api/faqs/deleteBulk', { ids }),
    'list the bin': () => ok(owner.get('/api/bin/faqs')),
    restore: () => post('/api/bin/faqs/restore', { ids }),
  };
}

/** The longest stall since the last time that this was asked. */
async function longestStall({ pid, output }: Askwell): Promise<number> {
  const known = output().length;
  process.kill(pid, 'SIGUSR2');
  for (;;) {
    await setTimeout(20);
    const [, ms] = /stall (\d+)\n/.exec(output().slice(known)) ?? [];
    if (ms) return Number(ms);
  }
}

async function longestWait(visitor: ChildProcess): Promise<number> {
  visitor.send('');
  return (await once(visitor, 'message'))[0];
}

/** During the largest calls: how long the event loop is held, and how long a visitor of another page waits. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell({ NODE_OPTIONS: `--import=${WATCHER}` }));
    const otherPage = `${askwell.url}/view/${(await signUp(askwell.url)).publicId}`;
    await fetch(otherPage);
    const visitor = fork(new URL('support/visitor.js', import.meta.url), [otherPage], { execArgv: [] });
    const measure = (): Promise<[number, number]> =>
      Promise.all([longestStall(askwell), longestWait(visitor)]);

    const rounds = new Map<string, [number, number][]>();
    for (let round = 0; round < ROUNDS; round++) {
      const steps = heavySteps(await signUp(askwell.url));
      await measure();
      for (const [name, step] of Object.entries(steps)) {
        await step();
        rounds.set(name, [...(rounds.get(name) ?? []), await measure()]);
      }
    }
    visitor.kill();

    const rows = [...rounds].map(([step, figures]) => ({
      step,
      'stall ms': median(figures.map(([stall]) => stall)),
      'visitor waits ms': median(figures.map(([, wait]) => wait)),
    }));
    console.table(rows);
    const longest = Math.max(...rows.map((row) => row['stall ms']));
    printTarget('Longest stall', `${longest} ms`, `at most ${TARGET_MS}`, longest <= TARGET_MS);
  });
}
