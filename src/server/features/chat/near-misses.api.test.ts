import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { visitChat } from '../../../../test/support/chat.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { startWithModel } from '../../../../test/support/with-model.ts';

const askwell = sharedAskwell();
const PATH = '/api/chat/near-misses';
const DOGS = {
  question: 'Are dogs allowed on the terrace?',
  answer: '<p>Dogs are allowed on the terrace.</p>',
};
const NEAR_MISS = 'Is smoking allowed on the terrace?';

async function outcomes(owner: Owner, ...messages: string[]) {
  const replies = [];
  for (const message of messages) replies.push(await visitChat(owner).ask(message));
  return replies.map(({ outcome }) => outcome);
}

test('what the owner has ruled out stays so with a model that would answer, until it is undone', async () => {
  const { owner, requests } = await startWithModel(() => 'Dogs are allowed on the terrace.');
  await owner.addFaq(DOGS);
  expect(await outcomes(owner, NEAR_MISS)).toEqual(['answered']);

  const { id } = await ok(owner.post(PATH, { question: NEAR_MISS }));
  expect((await ok(owner.get(PATH))).nearMisses).toMatchObject([{ id, question: NEAR_MISS }]);
  requests.length = 0;
  expect(await outcomes(owner, NEAR_MISS, 'am I allowed to smoke on your terrace')).toEqual([
    'declined',
    'declined',
  ]);
  expect(await outcomes(owner, 'Can we smoke outside on the terrace?')).not.toContain('answered');
  expect(requests).toEqual([]);
  expect(await outcomes(owner, DOGS.question, 'is my dog allowed')).toEqual(['answered', 'answered']);

  await ok(owner.delete(`${PATH}/${id}`));
  expect(await outcomes(owner, NEAR_MISS)).toEqual(['answered']);
  expect((await owner.delete(`${PATH}/${id}`)).status).toBe(404);
});

test('it outlasts a small edit, and gives way to an FAQ that is written for it', async () => {
  const owner = await askwell.owner();
  const dogs = await owner.addFaq(DOGS);
  for (const question of [NEAR_MISS, NEAR_MISS.toLowerCase()]) await ok(owner.post(PATH, { question }));
  expect((await ok(owner.get(PATH))).nearMisses).toHaveLength(1);
  await ok(
    owner.put(`/api/faqs/${dogs.id}`, { answer: '<p>Dogs are allowed on the terrace, on a lead.</p>' }),
  );
  expect(await outcomes(owner, NEAR_MISS)).toEqual(['declined']);

  const { id } = await owner.addFaq({ question: NEAR_MISS, answer: 'No.' });
  expect(await visitChat(owner).ask(NEAR_MISS)).toMatchObject({
    outcome: 'answered',
    sources: [{ faqId: id }],
  });
  expect((await ok(owner.get('/api/gaps'))).gaps).toEqual([]);
});

test("an FAQ's own question cannot be ruled out", async () => {
  const owner = await askwell.owner();
  await owner.addFaq(DOGS);
  const { status, text } = await owner.post(PATH, { question: DOGS.question });
  expect([status, text]).toEqual([409, expect.stringContaining('Change that FAQ')]);
});
