import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { signUp } from '../../test/support/client.ts';
import { compareRates, printTarget } from './support/compare.ts';
import { madeUpFaqs } from './support/content.ts';
import { type Reply, startAskwell, startBareServer, startNginx, withServers } from './support/servers.ts';

const AS_A_BROWSER = { 'accept-encoding': 'gzip, deflate, br, zstd' };
const TARGET = 0.8;

/** The reply as it is sent, still compressed, without the headers that any server adds itself. */
async function record(address: string): Promise<Reply> {
  const [response] = (await once(get(address, { headers: AS_A_BROWSER }), 'response')) as [IncomingMessage];
  const { date: _date, connection: _connection, 'keep-alive': _keepAlive, ...headers } = response.headers;
  return { status: 200, headers: headers as Record<string, string>, body: await buffer(response) };
}

/** The cached public page, against servers that send the same bytes and do nothing else. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell());
    const owner = await signUp(askwell.url);
    await owner.addFaqs(madeUpFaqs(50, 1));
    const path = `/view/${owner.publicId}`;
    const reply = await record(askwell.url + path);
    console.log(`A page of 50 FAQs, ${reply.body?.length} bytes as ${reply.headers?.['content-encoding']}`);

    const bare = track(await startBareServer(reply));
    const nginx = track(await startNginx(reply));
    if (!nginx) console.log('Install nginx to compare with it too.');
    const [, page] = await compareRates(
      [bare, askwell, ...(nginx ? [nginx] : [])],
      [{ path, headers: AS_A_BROWSER }],
    );
    const ratio = page?.ratio ?? 0;
    printTarget('Cached page to bare server', ratio.toFixed(2), `at least ${TARGET}`, ratio >= TARGET);
  });
}
