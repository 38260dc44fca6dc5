import { describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { findEmbeddingModel, untilSemantic } from '../../../../test/support/embedding-model.ts';

const model = await findEmbeddingModel('search by meaning');

describe.skipIf(!model)('search by meaning', () => {
  const askwell = sharedAskwell({ EMBEDDING_MODEL: model });

  test('finds an FAQ that shares no word with the query', async () => {
    const owner = await askwell.owner();
    await owner.addFaq();
    const { id } = await owner.addFaq({ question: 'Are pets allowed?', answer: '<p>Yes, in all rooms.</p>' });
    await untilSemantic(owner);
    const { results } = await ok(owner.get(`/api/search?publicId=${owner.publicId}&q=can I bring my dog`));
    expect(results[0].id).toBe(id);
  });
});
