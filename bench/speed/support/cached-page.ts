import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { compareRates, printTarget } from './compare.ts';
import { type Reply, type Server, startBareServer, startNginx, withServers } from './servers.ts';

const AS_A_BROWSER = { 'accept-encoding': 'gzip, deflate, br, zstd' };
const TARGET = 0.8;

/** The reply as it is sent, still compressed, without the headers that any server adds itself. */
async function record(address: string): Promise<Reply> {
  const [response] = (await once(get(address, { headers: AS_A_BROWSER }), 'response')) as [IncomingMessage];
  const { date: _date, connection: _connection, 'keep-alive': _keepAlive, ...headers } = response.headers;
  return { status: 200, headers: headers as Record<string, string>, body: await buffer(response) };
}

/** Compares a cached page with servers that send the same bytes and do nothing else. */
export function compareWithBare(askwell: Server, path: string, what: string): Promise<void> {
  return withServers(async (track) => {
    const reply = await record(askwell.url + path);
    console.log(`${what}, ${reply.body?.length} bytes as ${reply.headers?.['content-encoding']}`);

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
