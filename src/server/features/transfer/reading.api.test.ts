import { randomBytes } from 'node:crypto';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import {
  docxOf,
  encryptedPdf,
  officeFile,
  paragraph,
  pdfOf,
  xlsxOf,
} from '../../../../test/support/documents.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../../../../test/support/website.ts';
import { LIMITS } from '../../../contract/limits.ts';

const askwell = sharedAskwell(ALLOW_LOOPBACK);
const UPLOAD = '/api/content-cards/upload';

test('Scrape URL gives the main text, whatever the path and encoding, and adds a missing http://', async () => {
  const site = await servePages({
    '/帮助/退款': shopPage('退款', '<p>三十天内可以退款。</p>'),
    '/sjis': iconv.encode(
      '<meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS"><p>送料は無料です。</p>',
      'shift_jis',
    ),
    '/terms.pdf': pdfOf([[['No refunds on plants.', 700]]]),
  });
  onTestFinished(site.close);
  const owner = await askwell.owner();
  const scrape = (path: string) => ok(owner.post('/scrape', { url: `127.0.0.1:${site.port}${path}` }));
  expect(await scrape('/帮助/退款')).toEqual(['退款', '三十天内可以退款。']);
  expect(await scrape('/sjis')).toEqual(['送料は無料です。']);
  expect(await scrape('/terms.pdf')).toEqual(['No refunds on plants.']);
});

test('no call reads a private address unless it is allowed', async () => {
  const site = await servePages({ '/': shopPage('Private', '<p>Secret.</p>') });
  onTestFinished(site.close);
  const owner = await (await startAskwell()).owner();
  for (const path of ['/scrape', '/api/scrape-page', '/api/import']) {
    expect(await owner.post(path, { url: site.url })).toMatchObject({
      status: 422,
      text: expect.stringContaining('FETCH_ALLOW'),
    });
  }
  const scan = await ok(owner.post('/api/website/scan', { url: site.url }));
  expect((await owner.finish(scan.jobId)).error).toContain('FETCH_ALLOW');
  expect(site.requests).toEqual([]);
});

test('an uploaded file becomes a card that chat may not quote yet', async () => {
  const owner = await askwell.owner();
  const { contentCard } = await ok(owner.upload(UPLOAD, '价格.txt', '每月 30 元。'));
  expect(contentCard).toMatchObject({
    title: '价格',
    detail: '<p>每月 30 元。</p>',
    url: null,
    useInChat: false,
  });
});

test('a card and a preview say what was left out, the card for as long as it has that text', async () => {
  const owner = await askwell.owner();
  const { name, bytes } = officeFile('terms.docx');
  const notes = ['2 passages of hidden text were left out: not shown in the original.'];
  const preview = await ok(owner.upload('/api/import', name, bytes));
  expect(preview.warnings).toEqual(notes);
  expect(JSON.stringify(preview.faqs)).not.toContain('Secret');

  const { contentCard, leftOut } = await ok(owner.upload(UPLOAD, name, bytes));
  const edit = async (contentCardData: object) => {
    await ok(owner.put(`/api/content-cards/${contentCard.id}`, { contentCardData }));
    return (await ok(owner.get('/api/knowledge')))[0].leftOut;
  };
  expect(leftOut).toEqual(notes);
  expect(await edit({ title: 'Terms' })).toEqual(notes);
  expect(await edit({ detail: '<p>Boats are free.</p>' })).toEqual([]);
});

function claimingHugeSize(zip: Buffer) {
  zip.writeUInt32LE(LIMITS.unpackedBytes + 1, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}
const encryptedOffice = Buffer.concat([
  Buffer.from('d0cf11e0a1b11ae1', 'hex'),
  Buffer.from('EncryptedPackage', 'utf16le'),
]);

test.each([
  ['scan.pdf', 422, 'holds no text', () => pdfOf([[]])],
  ['locked.pdf', 422, 'password', encryptedPdf],
  ['cut.pdf', 422, 'damaged', () => pdfOf([[['Hello', 700]]]).subarray(0, 60)],
  ['renamed.pdf', 422, 'damaged', () => 'Just text'],
  ['cut.docx', 422, 'damaged', () => docxOf(paragraph('Hello')).subarray(0, 100)],
  ['locked.docx', 422, 'password', () => encryptedOffice],
  [
    'packed.docx',
    413,
    '200 MB',
    () => claimingHugeSize(docxOf(paragraph(randomBytes(300_000).toString('hex')))),
  ],
  ['nested.docx', 413, '500 levels', () => docxOf('<w:tbl><w:tr><w:tc>'.repeat(5000))],
  ['nested.html', 413, '500 levels', () => '<div>'.repeat(1_000_000)],
  ['nested.md', 413, '500 levels', () => `${'> '.repeat(100_000)}Hello`],
  [
    'app.html',
    422,
    'JavaScript',
    () => '<div id="root"></div><noscript>Please enable JavaScript.</noscript><script src="/a.js"></script>',
  ],
  [
    'indented.md',
    413,
    '500 levels',
    () => Array.from({ length: 1000 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n'),
  ],
  ['empty.txt', 422, 'empty', () => ''],
  ['photo.png', 422, 'kind of file', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['huge.txt', 413, '20 MB', () => Buffer.alloc(LIMITS.fileBytes + 1, 'a')],
])('%s is refused with %i: %s', async (name, status, cause, content) => {
  const owner = await askwell.owner();
  for (const path of [UPLOAD, '/api/import']) {
    expect(await owner.upload(path, name, content())).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  }
  expect(await ok(owner.get('/api/knowledge'))).toEqual([]);
});

test.each([
  [UPLOAD, 'long.txt', 413, '2 MB', () => 'Some words. '.repeat(200_000)],
  ['/api/import', 'cut.json', 422, 'not valid JSON', () => '[{"question": "Why?"'],
  ['/api/import', 'nested.json', 413, '500 levels', () => '['.repeat(100_000) + ']'.repeat(100_000)],
  [
    '/api/import',
    'vast.xlsx',
    413,
    '1,000,000 cells',
    () => xlsxOf('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
  ],
  ['/api/import', 'many.csv', 413, '10,000', () => 'Why?,Because\n'.repeat(10_001)],
])('%s refuses %s with %i: %s', async (path, name, status, cause, content) => {
  const owner = await askwell.owner();
  expect(await owner.upload(path, name, content())).toMatchObject({
    status,
    body: { message: expect.stringContaining(cause) },
  });
});
