import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';

const askwell = sharedAskwell();
const LATEST = '/api/jobs/latest?name=generate-faqs';

test('the newest job of a name is found after its end, until it is dismissed', async () => {
  const [owner, other] = [await askwell.owner(), await askwell.owner()];
  await owner.addCard();
  await owner.generate();
  const { id } = await owner.generate();
  expect(await ok(owner.get(LATEST))).toMatchObject({ job: { id, state: 'done' } });
  expect(await ok(other.get(LATEST))).toEqual({ job: null });

  await ok(owner.post(`/api/jobs/${id}/dismiss`));
  expect(await ok(owner.get(LATEST))).toEqual({ job: null });
});
