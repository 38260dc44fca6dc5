import { describe, expect, test } from 'vitest';
import { sharedAskwell, startAskwell, type TestAskwell } from '../../../../test/support/askwell.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { findEmbeddingModel, untilSemantic } from '../../../../test/support/models.ts';

const model = await findEmbeddingModel('search by meaning');

const PETS = { question: 'Are pets allowed?', answer: '<p>Yes, in all rooms.</p>' };

async function search(owner: Owner, q: string): Promise<number[]> {
  const { results } = await ok(
    owner.get(`/api/search?${new URLSearchParams({ publicId: owner.publicId, q })}`),
  );
  return results.map(({ id }) => id);
}

function storedVectors({ deps }: TestAskwell, { publicId }: Owner) {
  return deps.db.selectFrom('vectors').selectAll().where('page_id', '=', publicId).orderBy('hash').execute();
}

describe.skipIf(!model)('search by meaning', () => {
  const askwell = sharedAskwell({ EMBEDDING_MODEL: model });

  test('finds FAQs that share no word with the query, in any language, and nothing for the unrelated', async () => {
    const owner = await askwell.owner();
    const [shipping, pets, refund] = await owner.addFaqs([
      { question: 'Do you ship to Canada?', answer: '<p style="font-size: 18px">Yes, in 5 days.</p>' },
      PETS,
      { question: 'Can I get a refund?', answer: '<p>Within 30 days.</p>' },
    ]);
    await untilSemantic(owner);
    expect((await search(owner, 'can I bring my dog'))[0]).toBe(pets);
    expect((await search(owner, 'Liefern Sie nach Kanada?'))[0]).toBe(shipping);
    for (const typed of ['ref', 'refu', 'refun', 'refnud'])
      expect((await search(owner, typed))[0]).toBe(refund);
    for (const unrelated of ['font', 'Capital of Peru?', '???'])
      expect(await search(owner, unrelated)).toEqual([]);
  });

  test('a word in a script with marks does not find its lookalike', async () => {
    const owner = await askwell.owner();
    await owner.addFaq({ question: 'パスはどこで買えますか', answer: '<p>窓口で買えます。</p>' });
    await untilSemantic(owner);
    expect(await search(owner, 'パス')).toHaveLength(1);
    expect(await search(owner, 'バス')).toEqual([]);
  });

  test('only changed text is embedded again, and the vectors of what is gone are deleted', async () => {
    const owner = await askwell.owner();
    const { id } = await owner.addFaq(PETS);
    const card = await owner.addCard();
    await expect.poll(() => storedVectors(askwell, owner), { timeout: 180_000 }).toHaveLength(4);
    // Marked, so that a vector that was computed again would show.
    const mark = Buffer.alloc(384, 1);
    await askwell.deps.db
      .updateTable('vectors')
      .set({ bytes: mark })
      .where('page_id', '=', owner.publicId)
      .execute();
    const marked = async () =>
      (await storedVectors(askwell, owner)).map(({ bytes }) => mark.equals(bytes)).sort();

    await ok(owner.put(`/api/faqs/${id}`, { answer: '<p>Only dogs.</p>' }));
    await expect.poll(marked).toEqual([false, true, true, true]);
    await ok(owner.delete(`/api/faqs/${id}`));
    await ok(owner.delete(`/api/content-cards/${card.id}`));
    await expect.poll(marked).toEqual([]);
  });

  test("a second replica takes the stored vectors, but not another model's", async () => {
    const [owner, other] = [await askwell.owner(), await askwell.owner()];
    for (const each of [owner, other]) {
      await each.addFaq(PETS);
      await expect.poll(() => storedVectors(askwell, each), { timeout: 180_000 }).toHaveLength(2);
    }
    const { db } = askwell.deps;
    const bytes = Buffer.alloc(384, 1);
    await db.updateTable('vectors').set({ bytes }).where('page_id', '=', owner.publicId).execute();
    await db
      .updateTable('vectors')
      .set({ bytes, model: 'earlier' })
      .where('page_id', '=', other.publicId)
      .execute();

    const replica = await startAskwell(askwell.settings);
    for (const each of [owner, other]) {
      await untilSemantic({ ...each, get: (path) => replica.visitor().get(path, { cookie: each.cookie() }) });
    }
    await replica.stop();
    const kept = async (each: Owner) =>
      (await storedVectors(askwell, each)).map((row) => bytes.equals(row.bytes));
    expect(await kept(owner)).toEqual([true, true]);
    expect(await kept(other)).toEqual([false, false]);
  }, 240_000);
});
