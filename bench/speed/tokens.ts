import { signUp } from '../../test/support/client.ts';
import { addProgram } from '../../test/support/tokens.ts';
import { median, printTarget } from './support/compare.ts';
import { sendLoad } from './support/load.ts';
import { startAskwell, withServers } from './support/servers.ts';

const ROUNDS = 41;
const ROUND_SECONDS = 0.4;

/** One of the cheapest reads, so that finding the caller is a large part of it. The two take turns at going first. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const { url } = track(await startAskwell());
    const owner = await signUp(url);
    const path = `/api/faqs/${(await owner.addFaq()).id}`;
    const ways = { cookie: { cookie: owner.cookie() }, token: (await addProgram(owner, 'read')).headers };
    const rate = async (way: keyof typeof ways, seconds = ROUND_SECONDS): Promise<number> =>
      (await sendLoad(url, [{ path, headers: ways[way] }], seconds)).perSecond;

    for (const way of ['cookie', 'token'] as const) await rate(way, 3);
    const rounds: Record<keyof typeof ways, number>[] = [];
    while (rounds.length < ROUNDS) {
      rounds.push(
        rounds.length % 2
          ? { token: await rate('token'), cookie: await rate('cookie') }
          : { cookie: await rate('cookie'), token: await rate('token') },
      );
    }
    const perSecond = (way: keyof typeof ways): number =>
      Math.round(median(rounds.map((round) => round[way])));
    console.table({ 'requests a second': { cookie: perSecond('cookie'), token: perSecond('token') } });
    const cost = median(rounds.map(({ cookie, token }) => cookie / token));
    printTarget("A call's time with a token, to that with a cookie", cost.toFixed(2), 'at most 1', cost <= 1);
  });
}
