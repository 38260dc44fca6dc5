import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { type Files, importArchive, zipOf } from '../../../../test/support/archives.ts';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { startWebsite } from '../../../../test/support/loopback.ts';
import { GIF, PNG, pngClaiming, WEBP } from '../../../../test/support/pictures.ts';
import type { Faq } from '../../../contract/faqs.ts';
import { LIMITS } from '../../../contract/limits.ts';

const askwell = sharedAskwell({ FETCH_ALLOW: '127.0.0.1' });

const REFUNDS = '# Refunds\n\nWithin 30 days. See [the fees](fees.md#by-card).\n\n![A form](form.webp)\n';
const FEES = '# Fees\n\nNone in cash.\n\n## By card\n\nTwo percent.\n\n![A card](card.gif)\n';
const CENTRE: Files = {
  'docs/billing/refunds.md': REFUNDS,
  'docs/billing/fees.md': FEES,
  'docs/billing/form.webp': WEBP,
  'docs/billing/card.gif': GIF,
  'docs/plans.md': '---\ndraft: true\n---\n# Plans\n\nSee [prices](gone.md).\n\n![Chart](gone.png)\n',
  'mkdocs.yml':
    'site_name: Help\nnav:\n  - Billing:\n    - billing/refunds.md\n    - billing/fees.md\n  - plans.md\n',
};

const faqsOf = (owner: Owner): Promise<Faq[]> => owner.faqs();
const latest = (owner: Owner) => ok(owner.get('/api/imports/latest'));
const undo = async (owner: Owner) => ok(owner.post(`/api/imports/${(await latest(owner)).report.id}/undo`));
const rowsOf = (owner: Owner, table: 'images' | 'archive_parts' | 'sections' | 'redirects') =>
  askwell.deps.db.selectFrom(table).select('page_id').where('page_id', '=', owner.publicId).execute();

let refused: Promise<Owner> | undefined;
function tenant() {
  refused ??= askwell.owner();
  return refused;
}

async function movedIn() {
  const owner = await askwell.owner();
  const job = await importArchive(owner, CENTRE);
  expect(job.error).toBeUndefined();
  const [refunds, fees, plans] = (await faqsOf(owner)) as [Faq, Faq, Faq];
  return { owner, result: job.result, refunds, fees, plans };
}

test('each article becomes a draft with its slug, section, order, pictures and links', async () => {
  const { owner, result, refunds, fees, plans } = await movedIn();
  const { sections } = await ok(owner.get('/api/sections'));
  expect(sections).toMatchObject([{ name: 'Billing' }]);
  expect([refunds, fees, plans]).toMatchObject([
    { question: 'Refunds', slug: 'refunds', status: 'draft', sectionId: sections[0].id },
    { question: 'Fees', slug: 'fees', status: 'draft', sectionId: sections[0].id },
    { question: 'Plans', slug: 'plans', status: 'draft', sectionId: null },
  ]);
  expect(result.ids).toEqual([refunds.id, fees.id, plans.id]);
  expect(result.warnings).toEqual(
    [/was a draft/, /gone\.png/, /gone\.md/].map((each) => expect.stringMatching(each)),
  );
  expect(refunds.answer).toMatch(/<img src="\/uploads\/\w+\.webp"/);
  expect(fees.answer).toMatch(/<img src="\/uploads\/\w+\.gif"/);
  expect(await rowsOf(owner, 'archive_parts')).toEqual([]);

  const { report, readyIds } = await latest(owner);
  expect(report).toMatchObject({ name: 'help.zip', pictures: 2, redirects: 3 });
  expect(readyIds).toEqual([refunds.id, fees.id]);
  await ok(owner.post('/api/faqs/publish', { ids: readyIds }));
  const view = `/view/${owner.publicId}`;
  expect((await owner.get(`${view}/refunds`)).text).toContain(`href="${view}/fees#by-card"`);
  expect((await owner.get(`${view}/fees`)).text).toContain('id="by-card"');
});

test('an article that was not public is flagged until it is published, whatever is edited', async () => {
  const { owner, fees, plans } = await movedIn();
  const edit = async (change: object) => (await ok(owner.put(`/api/faqs/${plans.id}`, change))).flags;
  expect(fees.flags).toEqual([]);
  expect(await edit({ answer: '<p>Soon.</p>' })).toEqual([
    { kind: 'withheld', text: expect.stringContaining('a draft') },
  ]);
  expect(await edit({ status: 'published' })).toEqual([]);
});

test('outside pictures are copied, and one that cannot be had or is too large is reported', async () => {
  const site = await startWebsite(({ url }, response) =>
    url === '/a.png?w=1&h=2' ? response.end(PNG) : response.writeHead(404).end(),
  );
  onTestFinished(site.close);
  const owner = await askwell.owner();
  const { result } = await importArchive(owner, {
    'a.md': `# A\n\n![One](${site.url}/a.png?w=1&h=2) ![Two](${site.url}/b.png) ![Three](huge.png)`,
    'huge.png': pngClaiming(30_000),
    'long.md': `# Long\n\n${'Many words here. '.repeat(14_000)}`,
  });
  expect(result.warnings).toEqual(
    [/50 million pixels/, /b\.png could not be copied.*404/, /Long.*left out.*200 KB/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  expect(await faqsOf(owner)).toMatchObject([
    { answer: expect.stringMatching(/^<p><img src="\/uploads.*<a href="http.*">Two<\/a> ?<\/p>$/) },
  ]);
});

test("importing again proposes what changed at the source, and keeps the owner's edits", async () => {
  const { owner, refunds, fees, plans } = await movedIn();
  await ok(owner.put(`/api/faqs/${refunds.id}`, { question: 'Can I get a refund?' }));
  await ok(owner.put(`/api/faqs/${fees.id}`, { answer: '<p>No fees at all.</p>' }));
  await ok(owner.delete(`/api/faqs/${plans.id}`));
  const edited = await faqsOf(owner);
  expect((await importArchive(owner, CENTRE)).result).toMatchObject({ ids: [], proposedIds: [] });
  expect(await faqsOf(owner)).toEqual(edited);

  for (const days of ['14', '7']) {
    const changed = { ...CENTRE, 'docs/billing/refunds.md': REFUNDS.replace('30', days) };
    expect((await importArchive(owner, changed)).result).toMatchObject({
      ids: [],
      proposedIds: [refunds.id],
    });
    const proposal = {
      question: 'Can I get a refund?',
      answer: refunds.answer?.replace('30 days', `${days} days`),
    };
    expect(await faqsOf(owner)).toEqual([
      { ...edited[0], proposal: expect.objectContaining(proposal) },
      edited[1],
    ]);
  }
});

test("somebody's own proposal is not replaced, and a moved file is the same article", async () => {
  const { owner, refunds } = await movedIn();
  await ok(owner.put(`/api/faqs/${refunds.id}/proposal`, { answer: '<p>Mine.</p>' }));
  const { 'docs/plans.md': plans = '', ...others } = CENTRE;
  const { result } = await importArchive(owner, {
    ...others,
    'docs/billing/refunds.md': REFUNDS.replace('30', '14'),
    'docs/new/plans.md': plans,
  });
  expect(result).toMatchObject({ ids: [], proposedIds: [] });
  expect(result.warnings).toContainEqual(expect.stringContaining('another proposal is waiting'));
  expect((await faqsOf(owner))[0]?.proposal?.answer).toBe('<p>Mine.</p>');
});

test('another help centre that happens to share a file name is added', async () => {
  const { owner } = await movedIn();
  const other = { 'plans.md': '# Floor plans\n\nAsk us.', 'a.md': '# A\n\nOne.', 'b.md': '# B\n\nTwo.' };
  expect((await importArchive(owner, other)).result.ids).toHaveLength(3);
});

test('undoing takes back everything, keeps edited articles in the bin, and lets the import start afresh', async () => {
  const { owner, refunds, plans } = await movedIn();
  await importArchive(owner, { ...CENTRE, 'docs/billing/refunds.md': REFUNDS.replace('30', '14') });
  await ok(owner.post(`/api/faqs/${refunds.id}/proposal/approve`));
  await undo(owner);
  expect((await faqsOf(owner))[0]?.answer).toBe(refunds.answer);

  await ok(owner.post('/api/faqs/publish', { ids: [plans.id] }));
  expect((await undo(owner)).message).toBe(
    'The import was undone. One article that was edited is in the bin.',
  );
  expect([await faqsOf(owner), await rowsOf(owner, 'sections'), await rowsOf(owner, 'redirects')]).toEqual([
    [],
    [],
    [],
  ]);
  await expect.poll(() => rowsOf(owner, 'images'), { timeout: 10_000 }).toHaveLength(1);
  expect((await importArchive(owner, CENTRE)).result.ids).toHaveLength(3);
  expect((await faqsOf(owner)).slice(1).map(({ slug }) => slug)).toEqual(['fees', 'plans']);
});

test('a repeated upload starts one job', async () => {
  const owner = await askwell.owner();
  const form = new FormData();
  form.set('file', new Blob([zipOf({ 'Export-Part-1.zip': zipOf(CENTRE) })]), 'help.zip');
  const headers = { 'idempotency-key': randomUUID() };
  const first = await ok(owner.post('/api/import/archive', form, headers));
  expect(await ok(owner.post('/api/import/archive', form, headers))).toEqual(first);
  expect((await owner.finish(first.jobId)).result.ids).toHaveLength(3);
});

/** Changes the entry of the first file in the list at the ZIP's end. */
function altered(change: (entry: Buffer) => unknown) {
  const zip = zipOf({ 'a.md': '# A\n\nSome words.', ...CENTRE });
  change(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

function withLinkTo(target: string) {
  return Buffer.from(
    zipSync({
      'a.md': Buffer.from('# A\n\nOne.'),
      'docs/b.md': [Buffer.from(target), { os: 3, attrs: 0o120777 * 2 ** 16 }],
    }),
  );
}

test.each([
  ['no ZIP', () => Buffer.from('Dear Sir'), 422, /not a ZIP/],
  ['cut short', () => zipOf(CENTRE).subarray(0, 500), 422, /damaged/],
  ['with a wrong checksum', () => altered((entry) => entry.writeUInt32LE(1, 16)), 422, /damaged/],
  ['larger than it says', () => altered((entry) => entry.writeUInt32LE(3, 24)), 422, /damaged/],
  ['encrypted', () => altered((entry) => entry.writeUInt16LE(1, 8)), 422, /encrypted/],
  ['with a path upwards', () => zipOf({ ...CENTRE, 'docs/../../a.md': 'A' }), 422, /leads outside/],
  ['with a Windows path', () => zipOf({ ...CENTRE, 'C:\\a.md': 'A' }), 422, /leads outside/],
  ['with a link upwards', () => withLinkTo('../../notes.md'), 422, /leads outside/],
  ['with a link from the root', () => withLinkTo('/notes.md'), 422, /leads outside/],
  ['too large unpacked', () => altered((entry) => entry.writeUInt32LE(2 ** 31, 24)), 413, /1 GB/],
  [
    'of too many files',
    () =>
      Buffer.from(
        zipSync(
          Object.fromEntries(
            Array.from({ length: LIMITS.archiveFiles + 1 }, (_, at) => [`${at}.md`, new Uint8Array()]),
          ),
          { level: 0 },
        ),
      ),
    413,
    /20,000 files/,
  ],
])('an archive that is %s is refused at once', async (_, zip, status, message) => {
  const owner = await tenant();
  const reply = await owner.upload('/api/import/archive', 'help.zip', zip());
  expect([reply.status, reply.body.message]).toEqual([status, expect.stringMatching(message)]);
  expect([await faqsOf(owner), await rowsOf(owner, 'archive_parts')]).toEqual([[], []]);
});

test('an import that fails while saving leaves nothing behind', async () => {
  const owner = await askwell.owner();
  await askwell.deps.db
    .updateTable('pages')
    .set({ text_bytes: LIMITS.textBytesPerSite })
    .where('id', '=', owner.publicId)
    .execute();
  expect(await importArchive(owner, CENTRE)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('100 MB'),
  });
  expect([
    await faqsOf(owner),
    await rowsOf(owner, 'sections'),
    await rowsOf(owner, 'archive_parts'),
  ]).toEqual([[], [], []]);
  await expect.poll(() => rowsOf(owner, 'images'), { timeout: 10_000 }).toEqual([]);
});

test('an import that is stopped leaves nothing behind', async () => {
  const asked = new EventEmitter();
  const site = await startWebsite(() => asked.emit('picture'));
  onTestFinished(site.close);
  const owner = await askwell.owner();
  const zip = zipOf({ ...CENTRE, 'docs/slow.md': `# Slow\n\n![A map](${site.url}/map.png)` });
  const [{ jobId }] = await Promise.all([
    ok(owner.upload('/api/import/archive', 'help.zip', zip)),
    once(asked, 'picture'),
  ]);
  await ok(owner.post(`/api/jobs/${jobId}/cancel`));
  for (const table of ['archive_parts', 'images'] as const)
    await expect.poll(() => rowsOf(owner, table), { timeout: 10_000 }).toEqual([]);
  expect(await faqsOf(owner)).toEqual([]);
});

test('top-level articles keep their place among the sections, for visitors too', async () => {
  const owner = await askwell.owner();
  const page = (title: string, fields = '') => `---\n${fields}\ntitle: ${title}\n---\nText.`;
  await importArchive(owner, {
    'docusaurus.config.js': 'export default {};',
    'docs/intro.md': page('Welcome', 'sidebar_position: 1\nslug: /'),
    'docs/billing/_category_.json': '{"position": 1}',
    'docs/billing/fees.md': page('Fees'),
    'docs/2-secret.md': page('Secret', 'draft: true'),
    'docs/3-safety.md': page('Safety'),
    'docs/locks.md': page('Locks', 'sidebar_position: 4'),
    'docs/5-trips/maps.md': page('Maps'),
    'docs/contact.md': page('Contact'),
    'docs/work/jobs.md': page('Jobs'),
  });
  const slugs = (await faqsOf(owner)).map(({ slug }) => slug);
  expect(slugs).toEqual(['welcome', 'fees', 'secret', 'safety', 'locks', 'maps', 'contact', 'jobs']);
  await ok(owner.post('/api/faqs/publish', { ids: (await latest(owner)).readyIds }));
  const { text } = await owner.get(`/view/${owner.publicId}`);
  expect(text.match(/(?<=class="group"><p[^>]*>)[^<]+/g)).toEqual([
    'Welcome',
    'Billing',
    'Safety',
    'Trips',
    'Work',
    'More answers',
  ]);
});
