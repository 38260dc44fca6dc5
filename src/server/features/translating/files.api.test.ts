import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import writeExcel from 'write-excel-file/node';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { findTranslateToolkit, skipping } from '../../../../test/support/outside-parts.ts';
import { bilingual, ENGLISH, GERMAN } from '../../../../test/support/translations.ts';

const askwell = sharedAskwell();
const toolkit = findTranslateToolkit();
if (!toolkit) skipping('the test of XLIFF in another tool', 'Install Translate Toolkit.');

const download = async (owner: Owner, format: string) =>
  (await owner.get(`/api/translations/de/export?format=${format}`)).text;
const upload = (owner: Owner, content: BlobPart, name = 'de.csv') =>
  owner.upload('/api/translations/import', name, content);

/** The site's spreadsheet, with the translations of the originals that `targets` names. */
async function filled(owner: Owner, targets: Record<string, string>) {
  const { data } = Papa.parse<string[]>((await download(owner, 'csv')).trim());
  return data.map(([id, source = '', target, note]) => [id, source, targets[source] ?? target, note]);
}
const IN_GERMAN = { [ENGLISH.question]: GERMAN.question, [ENGLISH.answer]: GERMAN.answer };

test.skipIf(!toolkit)(
  'XLIFF goes through Translate Toolkit to PO and back, unchanged but for what was translated',
  async () => {
    const { owner, path, german } = await bilingual(await askwell.owner());
    const body =
      '<p>„Größe“ &amp; "Maß" 日本 &lt;3 \\n <a href="https://example.com/?a=1&amp;b=2">hier</a></p><pre><code>a\n  b</code></pre>';
    const twin = await owner.addFaq({ ...ENGLISH, tags: ['gift cards & more'] });
    await ok(owner.put(path, GERMAN));
    await ok(owner.put(`/api/faqs/${twin.id}/translations/de`, { question: '=Wie <viel>?', answer: body }));
    const before = await ok(owner.get('/api/translations'));

    const folder = await mkdtemp(join(tmpdir(), 'askwell-xliff-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const run = (tool: string, ...files: string[]) =>
      promisify(execFile)(join(toolkit ?? '', tool), ['--progress=none', ...files], { cwd: folder });
    await writeFile(join(folder, 'out.xlf'), await download(owner, 'xliff'));
    await run('xliff2po', 'out.xlf', 'de.po');
    await run('po2xliff', 'de.po', 'back.xlf');
    const back = await ok(upload(owner, await readFile(join(folder, 'back.xlf'), 'utf8'), 'back.xlf'));
    expect(back).toEqual({
      language: 'de',
      drafted: 0,
      proposed: 0,
      unchanged: 2,
      empty: 2,
      refused: 0,
      remarks: [],
    });
    expect(await ok(owner.get('/api/translations'))).toEqual(before);

    const po = await readFile(join(folder, 'de.po'), 'utf8');
    await writeFile(
      join(folder, 'de.po'),
      po.replace(/(msgid "gift cards & more"\nmsgstr )""/, '$1"Gutscheine"'),
    );
    await run('po2xliff', 'de.po', 'done.xlf');
    await ok(upload(owner, await readFile(join(folder, 'done.xlf'), 'utf8'), 'done.xlf'));
    expect(await german({ kind: 'keyword', key: 'gift cards & more' })).toMatchObject({
      title: 'Gutscheine',
    });
  },
);

test('a spreadsheet comes back as drafts, or as proposals where one is published, and only once', async () => {
  const { owner, path, german } = await bilingual(await askwell.owner());
  const rows = await filled(owner, IN_GERMAN);
  const workbook = await writeExcel(
    rows.map((row) => row.toReversed().map((value) => ({ value }))),
  ).toBuffer();
  expect(await ok(upload(owner, new Uint8Array(workbook), 'de.xlsx'))).toMatchObject({
    drafted: 1,
    empty: 1,
  });
  expect(await german()).toMatchObject({ status: 'draft', body: GERMAN.answer, outdated: false });
  expect(await ok(upload(owner, Papa.unparse(rows, { delimiter: ';' })))).toMatchObject({
    drafted: 0,
    unchanged: 1,
  });

  await ok(owner.put(path, { ...GERMAN, question: 'Wie teuer?' }));
  expect((await ok(upload(owner, Papa.unparse(rows)))).remarks[0].message).toContain('earlier version');
  const reworded = await filled(owner, { [ENGLISH.question]: 'Versandkosten?' });
  expect(await ok(upload(owner, Papa.unparse(reworded)))).toMatchObject({ proposed: 1 });
  expect(await german()).toMatchObject({ title: 'Wie teuer?', proposal: { title: 'Versandkosten?' } });
});

test('the translation of an older original is kept, and cannot go live with the old price', async () => {
  const { owner, name, german, reword } = await bilingual(await askwell.owner());
  const file = Papa.unparse(await filled(owner, IN_GERMAN));
  await reword('<p>Delivery costs $7.</p>');
  expect((await ok(upload(owner, file))).remarks).toEqual([
    { text: ENGLISH.question, message: expect.stringContaining('older original') },
  ]);
  await ok(owner.post('/api/translations/de/publish', { texts: [name] }));
  expect(await german()).toMatchObject({ body: GERMAN.answer, withheld: true });
});

test('broken tags are named, and keep no other text out', async () => {
  const { owner, path, german } = await bilingual(await askwell.owner());
  const withAnswer = async (answer: string) =>
    ok(
      upload(
        owner,
        Papa.unparse(await filled(owner, { ...IN_GERMAN, [ENGLISH.answer]: answer, Help: 'Hilfe' })),
      ),
    );
  const cut = '<p>Siehe <a href="https://example.com>hier</a>: 5 $.</p>';
  expect(await withAnswer(cut)).toMatchObject({
    drafted: 1,
    refused: 1,
    remarks: [{ message: expect.stringContaining('broken tag at “<a href=') }],
  });
  expect((await owner.put(path, { ...GERMAN, answer: cut })).status).toBe(400);
  expect((await withAnswer('')).remarks[0].message).toContain('half');
  expect(await german()).toBeNull();

  expect((await withAnswer('<p>Nur <strong>5 $.</p>')).remarks[0].message).toContain('leaves <strong> open');
  expect((await german()).body).toBe('<p>Nur <strong>5 $.</strong></p>');
});

test('a file for another site or language, a cut one and a foreign one are refused whole', async () => {
  const { owner, german } = await bilingual(await askwell.owner());
  const other = await bilingual(await askwell.owner());
  const xliff = (await download(owner, 'xliff')).replaceAll('"></target>', '">Text</target>');
  for (const [file, words] of [
    [await download(other.owner, 'xliff'), 'another site'],
    [xliff.replace('target-language="de"', 'target-language="fr-FR"'), 'made for German'],
    [xliff.replaceAll('.de.', '.xx.'), '"xx" is not a language code'],
    [xliff.slice(0, -200), 'damaged'],
    ['question,answer\nWhy?,Because', 'No texts from Askwell'],
    [(await download(owner, 'csv')).replace('Translation', 'Deutsch'), 'headings'],
  ])
    expect.soft((await upload(owner, file, 'de.txt')).body.message).toContain(words);
  expect(await german()).toBeNull();
  expect(await ok(upload(owner, xliff.replace('"de"', '"de-AT"'), 'de.xlf'))).toMatchObject({ drafted: 2 });
});

test('the JSON export carries translations to another site, where the outdated stay so and links follow', async () => {
  const { owner, faq, path, reword } = await bilingual(await askwell.owner());
  const section = await ok(owner.post('/api/sections', { name: 'Orders' }));
  const link = (words: string) => `<p><a href="#faq-${faq.id}">${words}</a></p>`;
  const linking = await owner.addFaq({ answer: link('See this'), sectionId: section.id });
  await ok(
    owner.put(`/api/faqs/${linking.id}/translations/de`, { question: 'Kanada?', answer: link('Siehe') }),
  );
  await ok(
    owner.put('/api/translations/de/text', { kind: 'section', key: section.id, title: 'Bestellungen' }),
  );
  await ok(owner.put(path, GERMAN));
  await reword('<p>Delivery costs $7.</p>');

  const other = await bilingual(await askwell.owner());
  await ok(other.owner.put(`/api/faqs/${other.faq.id}`, { question: 'Another?' }));
  await other.owner.addFaq({ id: faq.id, question: 'Is this id taken?' });
  const { faqs } = await ok(
    other.owner.upload('/api/import', 'faqs.json', (await owner.get('/api/export')).text),
  );
  const [first, second] = await other.owner.addFaqs(faqs);
  expect(await other.german({ kind: 'faq', key: String(first) })).toMatchObject({
    body: GERMAN.answer,
    withheld: true,
  });
  expect(await other.german({ kind: 'faq', key: String(second) })).toMatchObject({
    body: `<p><a href="#faq-${first}">Siehe</a></p>`,
    status: 'published',
    outdated: false,
  });
  const [{ id }] = (await ok(other.owner.get('/api/sections'))).sections;
  expect(await other.german({ kind: 'section', key: id })).toMatchObject({
    title: 'Bestellungen',
    outdated: false,
  });
});

test('the file for a translator leaves out an imported draft that was not public', async () => {
  const { owner } = await bilingual(await askwell.owner());
  const flags = [{ kind: 'withheld', text: 'It was hidden.' }];
  await owner.addFaqs([
    { question: 'What is the padlock code?', answer: '<p>4711.</p>', status: 'draft', flags },
    { question: 'Do you sell locks?', answer: '<p>Soon.</p>', status: 'draft' },
  ]);
  const file = await download(owner, 'xliff');
  expect(file).toContain('Do you sell locks?');
  expect(file).not.toMatch(/padlock|4711/);
});
