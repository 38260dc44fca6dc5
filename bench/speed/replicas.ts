import { setTimeout } from 'node:timers/promises';
import { createClient, ok, signUp } from '../../test/support/client.ts';
import { serve } from '../../test/support/command.ts';
import { printTarget } from './support/compare.ts';
import { startAskwell, withServers } from './support/servers.ts';

const ROUNDS = 10;
const TARGET_MS = 2000;

/** Asks without a pause worth the name, so that the process's own copy of the page is as fresh as it can be. */
async function msUntil(isShown: () => Promise<boolean>): Promise<number> {
  const start = performance.now();
  while (!(await isShown())) await setTimeout(10);
  return performance.now() - start;
}

/** How long a published FAQ takes to show on another process, against the process that published it. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const first = track(await startAskwell());
    const second = track({ name: 'second', ...(await serve(first.env)) });
    const owner = await signUp(first.url);
    const { publicId } = owner;

    function delayOn(url: string, id: number, word: string): Promise<number> {
      const visitor = createClient(url);
      return msUntil(async () => {
        const page = await visitor.get(`/view/${publicId}`);
        const found: { results: { id: number }[] } = await ok(
          visitor.get(`/api/search?publicId=${publicId}&q=${word}`),
        );
        return page.text.includes(word) && found.results.some((result) => result.id === id);
      });
    }

    const rounds: number[][] = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const word = `parcel${round}size`;
      const { id } = await owner.addFaq({ question: `What is ${word}?`, status: 'draft' });
      await ok(owner.post('/api/faqs/publish', { ids: [id] }));
      rounds.push(await Promise.all([first, second].map(({ url }) => delayOn(url, id, word))));
    }
    await second.stop();

    // The first round starts the search threads.
    const [own = 0, other = 0] = [0, 1].map((side) =>
      Math.round(Math.max(...rounds.slice(1).map((delays) => delays[side] ?? 0))),
    );
    console.table({
      'the process that published': { 'longest ms': own },
      'the other process': { 'longest ms': other },
    });
    printTarget(
      'On the other page and in its search',
      `${other} ms`,
      `within ${TARGET_MS}`,
      other <= TARGET_MS,
    );
  });
}
