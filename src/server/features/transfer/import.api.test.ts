import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { ALLOW_LOOPBACK, servePages, shopPage } from '../../../../test/support/website.ts';

const askwell = sharedAskwell(ALLOW_LOOPBACK);
const exported = async (owner: Owner, format: string) =>
  (await owner.get(`/api/export?format=${format}`)).text;

async function importFile(owner: Owner, name: string, content: string) {
  const { faqs } = await ok(owner.upload('/api/import', name, content));
  await owner.addFaqs(faqs);
  return owner.faqs();
}

test('a preview saves nothing, and importing twice doubles nothing', async () => {
  const site = await servePages({
    '/faq': shopPage('FAQ', '<h2>Do you ship to Canada?</h2><p>Yes.</p><h2>And to Peru?</h2><p>No.</p>'),
  });
  onTestFinished(site.close);
  const owner = await askwell.owner();
  const own = await owner.addFaq({ question: 'do you ship to Canada' });
  const preview = () => ok(owner.post('/api/import', { url: `${site.url}/faq` }));

  const first = await preview();
  expect(first).toEqual({
    faqs: [{ question: 'And to Peru?', answer: '<p>No.</p>', tags: [] }],
    warnings: [expect.stringContaining('1 question is already')],
  });
  expect(await owner.faqs()).toEqual([own]);
  await owner.addFaqs(first.faqs);
  expect((await preview()).faqs).toEqual([]);
});

test("Excel's CSV survives import, export and import", async () => {
  const [first, second] = [await askwell.owner(), await askwell.owner()];
  const expected = [{ question: 'Welche Größe?', answer: '<p>Größe M; oder "L"<br />je nach Schnitt</p>' }];
  expect(
    await importFile(
      first,
      'faq.csv',
      '\ufeffFrage;Antwort\r\nWelche Größe?;"Größe M; oder ""L""\r\nje nach Schnitt"\r\n',
    ),
  ).toMatchObject(expected);
  expect(await importFile(second, 'faqs.csv', await exported(first, 'csv'))).toMatchObject(expected);
});

test('a formula stays text in a spreadsheet and imports back unchanged', async () => {
  const [first, second] = [await askwell.owner(), await askwell.owner()];
  const faq = { question: '=1+1', answer: '@home', tags: ['-5%'], alternates: ["'=2"] };
  await first.addFaq(faq);
  const csv = await exported(first, 'csv');
  expect(csv.split('\r\n')[1]).toBe("'=1+1,'@home,'-5%,published,''=2");
  expect(await importFile(second, 'faqs.csv', csv)).toMatchObject([faq]);
});

test('columns are picked in the query', async () => {
  const owner = await askwell.owner();
  const { faqs } = await ok(
    owner.upload('/api/import?questionColumn=2&answerColumn=1&headerRow=1', 'a.csv', 'x,y\nFree,Shipping'),
  );
  expect(faqs).toMatchObject([{ question: 'Shipping', answer: 'Free' }]);
});

test('JSON keeps every field, but for ids that are taken and sources that the page lacks', async () => {
  const [first, second] = [await askwell.owner(), await askwell.owner()];
  const card = await first.addCard();
  const sources = [{ cardId: card.id, quote: 'We ship to Canada in 5 days.' }];
  const faq = await first.addFaq({
    status: 'draft',
    tags: ['shipping'],
    alternates: ['Canada?'],
    sources,
    flags: [{ kind: 'unsupported', text: 'Yes' }],
  });
  const json = await exported(first, 'json');
  expect(JSON.parse(json)).toEqual({ faqs: [faq], sections: [] });
  expect(await importFile(second, 'faqs.json', json)).toEqual([
    {
      ...faq,
      sources: [],
      url: faq.url.replace(first.publicId, second.publicId),
      updatedAt: expect.any(String),
    },
  ]);

  await ok(first.delete(`/api/faqs/${faq.id}`));
  const [again] = await importFile(first, 'faqs.json', json);
  expect(again.id).not.toBe(faq.id);
  expect(again.slug).toBe(`${faq.slug}-2`);
  expect(again.sources).toEqual(sources);

  await ok(first.delete(`/api/faqs/${again.id}`));
  await ok(first.put(`/api/content-cards/${card.id}`, { contentCardData: { detail: '<p>Closed.</p>' } }));
  expect(await importFile(first, 'faqs.json', json)).toMatchObject([{ question: faq.question }]);
});

test('JSON carries sections, addresses and times, and in other formats an ended FAQ is a draft', async () => {
  const [first, second] = [await askwell.owner(), await askwell.owner()];
  const addSection = (section: object) => ok(first.post('/api/sections', section));
  const visiting = await addSection({ name: 'Visiting', description: 'Hours and parking' });
  const orders = await addSection({ name: 'Orders', slug: 'buying' });
  const abroad = await addSection({ name: 'Abroad', parentId: orders.id });
  const own = { slug: 'canada', pinned: true, expiresAt: '2020-01-03T00:00:00.000Z' };
  await first.addFaq({ ...own, sectionId: abroad.id });
  await first.addFaq({ question: 'Can I park?', sectionId: visiting.id });

  const faqs = await importFile(second, 'faqs.json', await exported(first, 'json'));
  const { sections } = await ok(second.get('/api/sections'));
  expect(sections).toMatchObject([
    { name: 'Visiting', description: 'Hours and parking' },
    { name: 'Orders', slug: 'buying' },
    { name: 'Abroad', parentId: sections[1].id },
  ]);
  expect(faqs).toMatchObject([
    { ...own, timing: 'ended', sectionId: sections[2].id },
    { sectionId: sections[0].id },
  ]);
  for (const format of ['csv', 'markdown']) {
    const imported = await importFile(await askwell.owner(), `faqs.${format}`, await exported(first, format));
    expect(imported.map(({ status }) => status)).toEqual(['draft', 'published']);
  }
});

test.each(['csv', 'json', 'markdown'])('an image survives %s', async (format) => {
  const [first, second] = [await askwell.owner(), await askwell.owner()];
  const { answer } = await first.addFaq({
    answer: '<p><img src="data:image/png;base64,iVBORw0KGgo=" alt="Map"></p>',
  });
  const file = await exported(first, format);
  expect(file).toContain(`${askwell.deps.config.publicUrl}/uploads/`);
  const imported = await importFile(second, `faqs.${format}`, file);
  const { url } = await ok(second.post('/api/images/copy', { url: 'data:image/png;base64,iVBORw0KGgo=' }));
  expect(imported).toMatchObject([{ answer: answer.replace(/\/uploads\/[\w.]+/, url) }]);
});

const PAIR = { question: 'Staff discount?', answer: 'Half.' };
test.each([
  ['a.csv', 'Question,Answer,Internal\nStaff discount?,Half.,x', 'because its "Internal" is "x"'],
  ['a.csv', 'Question,Answer,Status\nStaff discount?,Half.,Hidden', 'not published'],
  ['a.csv', 'Question,Answer,Status\nStaff discount?,Half.,in review', 'not published'],
  ['a.json', JSON.stringify([{ ...PAIR, draft: true }]), 'because its "draft" is "true"'],
  ['a.json', JSON.stringify([{ name: 'Staff', visibility: 'private', items: [PAIR] }]), 'lies in "Staff"'],
  ['a.md', '---\nunlisted: true\n---\n## Staff discount?\n\nHalf.', 'not published'],
])('what was not public is a withheld draft: %s %j', async (name, content, reason) => {
  expect(await importFile(await askwell.owner(), name, content)).toMatchObject([
    { status: 'draft', flags: [{ kind: 'withheld', text: expect.stringContaining(reason) }] },
  ]);
});

test('nothing is withheld that was public, or that a program publishes', async () => {
  const owner = await askwell.owner();
  const data = [PAIR, { question: 'Soon?', answer: 'Yes.', draft: true }];
  const { faqs } = await ok(owner.upload('/api/import', 'a.json', JSON.stringify({ status: 0, data })));
  await owner.addFaqs([
    { ...faqs[0], status: 'draft' },
    { ...faqs[1], status: 'published' },
  ]);
  expect((await owner.faqs()).map(({ flags }) => flags)).toEqual([[], []]);
});

test.each([
  ['a.csv', 'Question,Answer,Category\nStaff discount?,Half.,prices'],
  ['a.json', JSON.stringify([{ ...PAIR, category: 'prices' }])],
])('a category in %s leads into the section of its name, but only on request', async (name, content) => {
  const owner = await askwell.owner();
  const section = await ok(owner.post('/api/sections', { name: 'Prices' }));
  expect((await ok(owner.upload('/api/import', name, content))).faqs).toEqual([
    { ...PAIR, tags: ['prices'], alternates: [] },
  ]);
  await owner.addFaqs((await ok(owner.upload('/api/import?sectionColumn=auto', name, content))).faqs);
  expect(await owner.faqs()).toMatchObject([{ sectionId: section.id }]);
});
