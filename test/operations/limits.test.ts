import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/contract/limits.ts';
import { connect } from '../support/backup.ts';
import { type Client, type Owner, signUp } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { workbookOf } from '../support/documents.ts';
import { startWebsite } from '../support/loopback.ts';
import { jpegOf } from '../support/pictures.ts';

let database: Awaited<ReturnType<typeof createDatabase>>;
let server: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  database = await createDatabase('');
  server = await serve({
    ...database.env,
    FETCH_ALLOW: '127.0.0.1',
    NODE_OPTIONS: '--max-old-space-size=512',
  });
});
afterAll(() => server.stop().then(database.drop));

const words = (bytes: number) => `${'word '.repeat(bytes / 5)}more.`;
const many = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));
const faq = (fields: object) => (owner: Owner) => owner.post('/api/faqs', { question: 'Why?', ...fields });
const card = (detail: string) => (owner: Owner) =>
  owner.post('/api/content-cards', { contentCardData: { detail } });

async function scrape(owner: Owner, handler: Parameters<typeof startWebsite>[0]) {
  const site = await startWebsite(handler);
  onTestFinished(site.close);
  return owner.post('/scrape', { url: site.url });
}

const REFUSALS: [
  limit: string,
  words: string,
  (owner: Owner) => ReturnType<Client['call']>,
  status?: number,
][] = [
  ['question', '500 characters', faq({ question: 'a'.repeat(LIMITS.questionChars + 1) })],
  ['answer', '200 KB', faq({ answer: words(LIMITS.answerBytes) })],
  ['answer, far past', '200 KB', (owner) => faq({ answer: '<p>a</p>'.repeat(2_000_000) })(owner)],
  ['alternates', '200 other ways', faq({ alternates: many(LIMITS.alternatesPerFaq + 1, String) })],
  ['keywords', '20 keywords', faq({ tags: many(LIMITS.keywordsPerFaq + 1, String) })],
  ['nesting', '500 levels', (owner) => card('<div>'.repeat(300_000))(owner)],
  ['card text', '2 MB', (owner) => card(words(LIMITS.cardBytes + 5))(owner)],
  ['request', '20 MB', (owner) => card(words(LIMITS.requestBytes))(owner)],
  [
    'values of a request',
    '500,000 values',
    (owner) => owner.post('/api/faqs/createBulk', { faqs: Array(6_000_000).fill({}) }),
  ],
  [
    'FAQs of a request',
    '10,000 FAQs',
    (owner) => owner.post('/api/faqs/createBulk', { faqs: Array(240_000).fill({}) }),
  ],
  [
    'entries that are all wrong',
    'Entry 1: An FAQ id is a number.',
    (owner) => owner.post('/api/faqs/reorder', { faqs: Array(240_000).fill({}) }),
    400,
  ],
  ['image', '10 MB', (owner) => owner.upload('/api/images', 'a.jpg', jpegOf(LIMITS.imageBytes + 1))],
  ['file', '20 MB', (owner) => owner.upload('/api/content-cards/upload', 'a.txt', words(LIMITS.fileBytes))],
  [
    'unpacked file',
    '200 MB',
    (owner) => {
      const parts = {
        '[Content_Types].xml': strToU8('<Types/>'),
        'word/document.xml': new Uint8Array(LIMITS.unpackedBytes + 1),
      };
      return owner.upload('/api/content-cards/upload', 'a.docx', zipSync(parts, { level: 1 }));
    },
  ],
  [
    'workbook',
    '1,000,000 cells',
    (owner) => owner.upload('/api/import', 'a.xlsx', workbookOf(LIMITS.workbookCells + 20_000)),
  ],
  [
    'fetched page',
    '10 MB',
    (owner) => scrape(owner, (_, response) => response.end(words(LIMITS.fetchBytes))),
  ],
  [
    'redirects',
    '5 times',
    (owner) => scrape(owner, (_, response) => response.writeHead(302, { location: '/again' }).end()),
    422,
  ],
  [
    'time to fetch',
    '20 seconds',
    (owner) => scrape(owner, (_, response) => response.write('A page that never ends')),
    422,
  ],
  [
    'pages of a website',
    '200 pages',
    (owner) =>
      owner.post('/api/website/read', {
        urls: many(LIMITS.crawlPages + 1, (index) => `http://127.0.0.1/${index}`),
      }),
  ],
  [
    'chat message',
    '2,000 characters',
    (owner) =>
      owner.post('/api/chat', { publicId: owner.publicId, visitorId: 'v', message: words(LIMITS.chatChars) }),
  ],
  [
    'FAQs of a page',
    '10,000 FAQs',
    async (owner) => {
      await owner.addFaqs(many(LIMITS.faqsPerSite, (index) => ({ question: `Question ${index}?` })));
      return faq({})(owner);
    },
  ],
  [
    'cards of a page',
    '2,000 cards',
    async (owner) => {
      await owner.addCard();
      return owner.post('/api/save', {
        contentCards: many(LIMITS.cardsPerSite, () => ({ detail: 'Text.' })),
      });
    },
  ],
  [
    'text of a page',
    '100 MB',
    async (owner) => {
      const db = await connect(database.env);
      await db
        .updateTable('pages')
        .set({ text_bytes: LIMITS.textBytesPerSite })
        .where('id', '=', owner.publicId)
        .execute();
      return faq({})(owner);
    },
  ],
  [
    'images of a page',
    '500 MB',
    async (owner) => {
      await owner.upload('/api/images', 'a.jpg', jpegOf(100));
      const db = await connect(database.env);
      await db
        .updateTable('images')
        .set({ size: LIMITS.imageBytesPerSite })
        .where('page_id', '=', owner.publicId)
        .execute();
      return owner.upload('/api/images', 'b.jpg', jpegOf(100));
    },
  ],
];

for (const [limit, words, exceed, expected = 413] of REFUSALS) {
  test(`under a 512 MB heap, the limit is named: ${limit}`, { timeout: 180_000 }, async () => {
    const owner = await signUp(server.url);
    const { status, body } = await exceed(owner);
    expect([status, body.message]).toEqual([expected, expect.stringContaining(words)]);
    expect((await owner.get('/api/health')).status).toBe(200);
  });
}

test('a caller that sends too much is not hung up on before it has read why', async () => {
  const { status, headers } = await card(words(LIMITS.requestBytes))(await signUp(server.url));
  expect([status, headers.get('connection')]).toEqual([413, null]);
});
