import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();
const read = async (url: string) => (await fetch(url)).text();

async function linkedPair() {
  const owner = await askwell.owner();
  const target = await owner.addFaq({ question: 'What does shipping cost?', answer: '<p>Five dollars.</p>' });
  const source = await owner.addFaq({
    question: 'Can I return a gift?',
    answer: `<p>Yes, see <a href="#faq-${target.id}">the <em>fees</em></a>.</p>`,
  });
  return { owner, target, source };
}

/** The linking answer, by every way that it reaches a visitor. */
async function everywhere({ publicId }: Owner, source: { id: number; question: string; slug: string }) {
  const visitor = askwell.visitor();
  const listed = await ok(visitor.get(`/api/faqs?publicId=${publicId}`));
  const chat = await ok(visitor.post('/api/chat', { publicId, visitorId: 'v1', message: source.question }));
  const around = (text: string) => /Yes, see .*?(?:<\/p>|$)/m.exec(text)?.[0];
  return {
    api: listed.find(({ id }) => id === source.id).answer,
    chat: chat.content,
    list: around((await read(`${askwell.url}/view/${publicId}`)).split('<body')[1]),
    page: around((await read(`${askwell.url}/view/${publicId}/${source.slug}`)).split('<body')[1]),
    markdown: around(await read(`${askwell.url}/view/${publicId}/${source.slug}.md`)),
    llms: around(await read(`${askwell.url}/view/${publicId}/llms.txt`)),
  };
}

test("a link follows its FAQ's address, and is only words while that FAQ is not shown", async () => {
  const { owner, target, source } = await linkedPair();
  async function expectLink(slug: string | undefined) {
    for (const [way, text] of Object.entries(await everywhere(owner, source))) {
      expect(text, way).toContain('fees');
      if (slug) expect(text, way).toContain(`/view/${owner.publicId}/${slug}`);
      else expect(text, way).not.toMatch(/href|\]\(/);
    }
  }

  await expectLink(target.slug);
  await ok(owner.put(`/api/faqs/${target.id}`, { slug: 'postage' }));
  await expectLink('postage');
  await ok(owner.put(`/api/faqs/${target.id}`, { status: 'draft' }));
  await expectLink(undefined);
  await ok(owner.put(`/api/faqs/${target.id}`, { status: 'published' }));
  const kept = await owner.addFaq({ question: 'How much is delivery?', slug: 'delivery' });
  await ok(owner.post('/api/faqs/merge', { groups: [{ keepId: kept.id, mergeIds: [target.id] }] }));
  await expectLink('delivery');
  await ok(owner.delete(`/api/faqs/${kept.id}`));
  await expectLink(undefined);
  expect((await ok(owner.get(`/api/faqs/${source.id}`))).answer).toBe(source.answer);
});

test.each(['markdown', 'json'])(
  'a link is exported as an address in %s, and imports as a link',
  async (format) => {
    const { owner, target, source } = await linkedPair();
    const { text } = await owner.get(`/api/export?format=${format}`);
    expect(text).toMatch(new RegExp(`(?:\\]\\(|href=\\\\")${target.url}`));

    // On its own site the ids are taken, by the FAQs in the bin.
    for (const { id } of [target, source]) await ok(owner.delete(`/api/faqs/${id}`));
    for (const importer of [owner, await askwell.owner()]) {
      const { faqs } = await ok(
        importer.upload('/api/import', format === 'json' ? 'faqs.json' : 'faqs.md', text),
      );
      const first = await importer.addFaq(faqs[0]);
      expect(faqs[1].answer).toBe(`<p>Yes, see <a href="#faq-${first.id}">the <em>fees</em></a>.</p>`);
    }
  },
);

test('a preview shows unsaved text as it would be published, and changes nothing', async () => {
  const { owner, target, source } = await linkedPair();
  const before = await owner.faqs();
  const answer = `<p onclick="x()">Unsaved <a href="#faq-${target.id}">fees</a></p>`;
  for (const id of [source.id, undefined]) {
    const { html } = await ok(owner.post('/api/preview/answer', { id, question: 'A <new> one?', answer }));
    expect(html).toContain('A &lt;new&gt; one?');
    expect(html).toContain(`<p>Unsaved <a href="/view/${owner.publicId}/${target.slug}"`);
  }
  expect(await owner.faqs()).toEqual(before);
});
