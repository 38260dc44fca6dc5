import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { exportArchive, type Files, importArchive } from '../../../../../test/support/archives.ts';
import { openAskwell, sharedAskwell } from '../../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../../test/support/client.ts';
import { addWriter } from '../../../../../test/support/colleague.ts';
import { runCommand } from '../../../../../test/support/command.ts';
import { createDatabase } from '../../../../../test/support/database.ts';
import { GIF, jpegOf, PNG, WEBP } from '../../../../../test/support/pictures.ts';
import { temporaryFolder } from '../../../../../test/support/temporary.ts';
import type { Faq } from '../../../../contract/faqs.ts';
import { picturePathsIn } from '../../../../contract/pictures.ts';
import type { Section } from '../../../../contract/sections.ts';
import { sha256 } from '../../../platform/access/secrets.ts';

const askwell = sharedAskwell();
const RETURNS = 'articles/orders/größe/returns.md';
let first: Owner;
let archive: Files;
let expected: unknown;
let commandSettings: Record<string, string | undefined>;

async function furnish(owner: Owner) {
  const [png, webp, gif, jpeg] = await Promise.all(
    [PNG, WEBP, GIF, jpegOf(99)].map(
      async (bytes) => (await ok(owner.upload('/api/images', 'a', bytes))).url,
    ),
  );
  await owner.settings({ pageName: 'Pots', logo: png, accentColor: '#112233', languages: ['de'] });
  const addSection = (section: object) => ok(owner.post('/api/sections', section));
  await addSection({ name: 'Still empty' });
  const orders = await addSection({ name: 'Orders', description: 'From basket to door' });
  const inner = await addSection({ name: 'Sizes', slug: 'größe', parentId: orders.id });
  const quote = 'Returns are free for 30 days.';
  const card = await owner.addCard({ title: 'Terms', detail: `<p>${quote}</p><img src="${jpeg}">` });
  await ok(
    owner.post('/api/content-cards', {
      contentCardData: { id: card.id, detail: card.detail, description: 'My summary' },
    }),
  );

  const table = await owner.addFaq({
    question: '404: "what" does <this> mean?',
    answer: `<h2>Big pots</h2>\n<table><tbody><tr><td colspan="2"><span style="color:#ff0000">Red</span></td></tr></tbody></table><pre><code class="language-js">a\n\n---\nb</code></pre><img src="${gif}" width="40">`,
    pinned: true,
    expiresAt: '2099-01-01T00:00:00Z',
  });
  const returns = await owner.addFaq({
    question: 'Returns?',
    answer: `<div data-callout="tip"><p>${quote}</p></div><p>See <a href="#faq-${table.id}:big-pots">sizes</a>, x<sup>2</sup> &lt;b&gt;. <img src="${webp}" alt="Form"></p>`,
    sectionId: inner.id,
    tags: ['money'],
    alternates: ['Can I send it back?'],
    sources: [{ cardId: card.id, quote }],
  });
  await owner.addFaq({ question: 'Unanswered?', answer: null, status: 'draft', sectionId: orders.id });
  await owner.addFaq({ question: 'Deep?', answer: `${'<blockquote>'.repeat(500)}Yes` });
  const german = { question: 'Rückgabe?', answer: `<p>30 Tage. <a href="#faq-${table.id}">Größen</a></p>` };
  await ok(owner.put(`/api/faqs/${returns.id}/translations/de`, german));
  await ok(owner.put(`/api/faqs/${table.id}/translations/de`, { question: 'Was?', answer: '<p>Rot</p>' }));
  await ok(owner.put(`/api/faqs/${table.id}`, { question: '410: "what" does <this> mean?' }));
  await ok(
    owner.put('/api/translations/de/text', { kind: 'section', key: orders.id, title: 'Bestellungen' }),
  );
  await ok(owner.post('/api/redirects', { path: '/old/returns', faqId: returns.id }));
  await ok(owner.post('/api/redirects', { path: '/blog', url: 'https://example.com/blog' }));
}

/** All of a site's content, with each picture as the hash of its bytes and without what only its installation decides. */
async function contentOf(owner: Owner) {
  const get = (path: string) => ok(owner.get(`/api/${path}`));
  const faqs: Faq[] = await owner.faqs();
  const sections: Section[] = (await get('sections')).sections;
  const cards = (await get('content-cards')).contentCards;
  const content = {
    faqs,
    sections,
    cards,
    translations: await Promise.all(faqs.map(({ id }) => get(`faqs/${id}/translations`))),
    standings: await get('translations'),
    redirects: await get('redirects'),
    settings: await get(`meta-data?publicId=${owner.publicId}`),
  };
  let json = JSON.stringify(content, (name, value) =>
    ['revision', 'updatedAt'].includes(name) ? undefined : value,
  );
  for (const [at, { id }] of [{ id: owner.publicId }, ...sections, ...cards].entries())
    json = json.replaceAll(id, `id-${at}`);
  for (const path of picturePathsIn(json))
    json = json.replaceAll(path, sha256(Buffer.from(await (await fetch(owner.url + path)).arrayBuffer())));
  return JSON.parse(json);
}

beforeAll(async () => {
  // Where the shared one runs on PostgreSQL, this makes the archive cross from one database to the other.
  const sqlite = await createDatabase('');
  const source = await openAskwell(sqlite.env);
  first = await source.owner();
  await furnish(first);
  archive = await exportArchive(first);
  expected = await contentOf(first);
  commandSettings = sqlite.env;
  return () => source.stop().then(sqlite.drop);
}, 60_000);

test('an article is readable Markdown, with links to the files beside it', () => {
  expect(String(archive[RETURNS])).toMatch(/^---\ntitle: Returns\?\n/);
  expect(String(archive[RETURNS])).toContain('> [!TIP]\n> Returns are free for 30 days.');
  expect(String(archive[RETURNS])).toMatch(
    /\[sizes\]\(\.\.\/\.\.\/404-[\w-]+\.md#big-pots\).*!\[Form\]\((\.\.\/){3}pictures\/\w+\.webp\)/,
  );
});

test('it imports into another installation with nothing lost, only once, and can be undone', async () => {
  const second = await askwell.owner();
  const blank = await contentOf(second);
  const { result, error } = await importArchive(second, archive);
  expect(error ?? result.warnings).toEqual([expect.stringMatching(/Unanswered.*was a draft/)]);
  const { report, readyIds } = await ok(second.get('/api/imports/latest'));
  await ok(second.post('/api/faqs/publish', { ids: readyIds }));
  expect(await contentOf(second)).toEqual(expected);

  expect((await importArchive(second, archive)).result).toMatchObject({ ids: [], proposedIds: [] });
  expect(await contentOf(second)).toEqual(expected);
  for (const { id } of [(await ok(second.get('/api/imports/latest'))).report, report])
    await ok(second.post(`/api/imports/${id}/undo`));
  expect(await contentOf(second)).toEqual(blank);
});

test('a site in use keeps its settings, and a lost picture is reported', async () => {
  const owner = await askwell.owner();
  await owner.addFaq();
  const kept = Object.entries(archive).filter(([path]) => !path.endsWith('.webp'));
  const { result } = await importArchive(
    owner,
    Object.fromEntries(kept.map(([path, file]) => [`pots/${path}`, file])),
  );
  expect(result.warnings).toContainEqual(expect.stringMatching(/Returns.*missing: pictures\/\w+\.webp/));
  expect(result.warnings).toContainEqual(expect.stringContaining('translations into German were left out'));
  expect((await contentOf(owner)).settings.pageName).toBe('Help');
});

test("a writer's import adds drafts and nothing that visitors get", async () => {
  const owner = await askwell.owner();
  const before = await contentOf(owner);
  const { result } = await importArchive({ ...owner, ...(await addWriter(owner)) }, archive);
  expect(result.ids).toHaveLength(4);
  const { cards, settings, redirects } = await contentOf(owner);
  expect([cards, settings]).toEqual([before.cards, before.settings]);
  expect(redirects.redirects).toMatchObject([{ works: false }]);
});

test('the commands export a folder, and propose what was edited in it', async () => {
  const folder = join(await temporaryFolder(), 'help');
  const run = async (...args: string[]) => (await runCommand(args, commandSettings).ended).output;
  expect(await run('export', folder)).toContain('Exported Pots');
  const file = join(folder, RETURNS);
  await writeFile(
    file,
    (await readFile(file, 'utf8'))
      .replace('> Returns are free', '> Returns are *free*')
      .replaceAll('\n', '\r\n'),
  );
  await writeFile(join(folder, 'articles/orders/gifts.md'), '# Gifts?\n\nSee [returns](größe/returns.md).');
  expect(await run('import', folder)).toContain('New drafts: 1. Proposed changes: 1.');

  const [, returns, , , gifts] = await first.faqs();
  expect(returns.proposal.answer).toBe(returns.answer.replace('free', '<em>free</em>'));
  expect(gifts).toMatchObject({
    question: 'Gifts?',
    answer: `<p>See <a href="#faq-${returns.id}">returns</a>.</p>`,
  });
});
