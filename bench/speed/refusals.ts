import { strToU8, zipSync } from 'fflate';
import { LIMITS } from '../../src/contract/limits.ts';
import { type Client, createClient, signUp } from '../../test/support/client.ts';
import { workbookOf } from '../../test/support/documents.ts';
import { jpegOf } from '../../test/support/pictures.ts';
import { median } from './support/compare.ts';
import { peakDuring } from './support/memory.ts';
import { startAskwell, startBareServer, withServers } from './support/servers.ts';

const ROUNDS = 3;

type Call = (client: Client) => ReturnType<Client['call']>;

function post(path: string, body: object): Call {
  return (client) => client.post(path, body);
}

function upload(path: string, name: string, content: BlobPart): Call {
  return (client) => client.upload(path, name, content);
}

/** The limits that take a large input to pass. */
function largeCalls(): Record<string, Call> {
  const words = (bytes: number): string => 'word '.repeat(bytes / 5 + 1);
  const card = (detail: string): Call => post('/api/content-cards', { contentCardData: { detail } });
  const unpacked = {
    '[Content_Types].xml': strToU8('<Types/>'),
    'word/document.xml': new Uint8Array(LIMITS.unpackedBytes + 1),
  };
  return {
    answer: post('/api/faqs', { question: 'Why?', answer: '<p>a</p>'.repeat(2_000_000) }),
    nesting: card('<div>'.repeat(300_000)),
    'card text': card(words(LIMITS.cardBytes)),
    request: card(words(LIMITS.requestBytes)),
    values: post('/api/faqs/createBulk', { faqs: Array(LIMITS.requestValues).fill({}) }),
    image: upload('/api/images', 'a.jpg', jpegOf(LIMITS.imageBytes + 1)),
    file: upload('/api/content-cards/upload', 'a.txt', words(LIMITS.fileBytes)),
    workbook: upload('/api/import', 'a.xlsx', workbookOf(4_900_000)),
    unpacked: upload('/api/content-cards/upload', 'a.docx', new Uint8Array(zipSync(unpacked, { level: 1 }))),
  };
}

async function msToAnswer(call: Call, client: Client, expected: number): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS) {
    const start = performance.now();
    const { status, text } = await call(client);
    if (status !== expected) throw new Error(`Expected ${expected}, got ${status}: ${text}`);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** How long a refusal takes under a 512 MB heap, against a server that only reads the same request. */
export function run(): Promise<void> {
  const calls = largeCalls();
  return withServers(async (track) => {
    const askwell = track(await startAskwell({ NODE_OPTIONS: '--max-old-space-size=512' }));
    const bare = createClient(track(await startBareServer({ status: 204 })).url);
    const owner = await signUp(askwell.url);
    const rows: Record<string, Record<string, number>> = {};
    for (const [limit, call] of Object.entries(calls)) {
      const read = await msToAnswer(call, bare, 204);
      const refusing = msToAnswer(call, owner, 413);
      const [refused, peak] = await Promise.all([refusing, peakDuring(askwell, () => refusing)]);
      rows[limit] = {
        'bare ms': Math.round(read),
        'Askwell ms': Math.round(refused),
        ratio: Number((refused / read).toFixed(1)),
        'peak MB': peak,
      };
    }
    console.table(rows);
  });
}
