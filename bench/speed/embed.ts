import { gzipSync } from 'node:zlib';
import { createClient } from '../../test/support/client.ts';
import { printTarget } from './support/compare.ts';
import { startAskwell, withServers } from './support/servers.ts';

const MOST_BYTES = 2000;

/** What the owner's own site loads at once, and what it loads when a form or a command is first used. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const visitor = createClient(track(await startAskwell()).url);
    async function size(path: string): Promise<{ bytes: number; gzipped: number }> {
      const { text } = await visitor.get(path);
      return { bytes: Buffer.byteLength(text), gzipped: gzipSync(text).length };
    }
    const atOnce = await size('/embed.js');
    console.table({ 'at once': atOnce, 'when used': await size('/embed-on-use.js') });
    const { bytes } = atOnce;
    printTarget('The script, not compressed', `${bytes} bytes`, `under ${MOST_BYTES}`, bytes < MOST_BYTES);
  });
}
