import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { NEW_PHONE, OLD_PHONE, readShopWithPhone } from '../../../../test/support/business-details.ts';
import { visitChat } from '../../../../test/support/chat.ts';
import { ok } from '../../../../test/support/client.ts';
import { changeCard } from '../../../../test/support/stale.ts';
import { ALLOW_LOOPBACK } from '../../../../test/support/website.ts';

const askwell = sharedAskwell(ALLOW_LOOPBACK);

async function openShop() {
  const owner = await askwell.owner();
  return {
    owner,
    ...(await readShopWithPhone(owner)),
    listed: async () => (await ok(owner.get('/api/old-details'))).details,
    reply: async (message = 'How do I book a repair?') => (await visitChat(owner).ask(message)).content,
  };
}

test('a corrected detail is not quoted from another card, which is listed until it is mended', async () => {
  const { owner, repairs, setPhone, listed, reply } = await openShop();
  expect(await reply()).toContain(OLD_PHONE);

  await setPhone(NEW_PHONE);
  expect(await reply()).not.toContain(OLD_PHONE);
  expect(await reply('phone')).toContain(NEW_PHONE);
  expect(await reply('Do you sharpen shears?')).toContain('$8');
  expect(await listed()).toEqual([
    { text: OLD_PHONE, cards: [{ id: repairs.id, title: 'Repairs', inLink: false }] },
  ]);

  await changeCard(owner, repairs.id, repairs.detail.replace(OLD_PHONE, NEW_PHONE));
  expect([await listed(), await reply()]).toEqual([[], expect.stringContaining(NEW_PHONE)]);
});

test('where the best answer gave the old detail, the corrected one is offered', async () => {
  const { owner, setPhone, reply } = await openShop();
  const question = 'What is your phone number?';
  await owner.addCard({ title: question, detail: `Our phone number is ${OLD_PHONE}.`, useInChat: true });
  await setPhone(NEW_PHONE);
  expect(await reply(question)).toContain(NEW_PHONE);
});

test('a link whose words were corrected no longer dials the old number in the chat', async () => {
  const { owner, details, listed, reply } = await openShop();
  await changeCard(owner, details.id, details.detail.replace(OLD_PHONE, NEW_PHONE));
  expect(await reply('phone')).toContain(NEW_PHONE);
  expect(await reply('phone')).not.toContain('tel:');
  expect((await listed())[0].cards).toContainEqual({
    id: details.id,
    title: 'Business details',
    inLink: true,
  });
});

test('it is quoted again once the owner says that it is right there, or puts it back', async () => {
  const { owner, setPhone, listed, reply } = await openShop();
  const dismiss = (dismissed: boolean) => ok(owner.put('/api/old-details', { text: OLD_PHONE, dismissed }));
  await setPhone(NEW_PHONE);
  await dismiss(true);
  expect([await listed(), await reply()]).toEqual([[], expect.stringContaining(OLD_PHONE)]);
  await dismiss(false);
  expect(await listed()).toHaveLength(1);
  await setPhone(OLD_PHONE);
  expect([await listed(), await reply()]).toEqual([[], expect.stringContaining(OLD_PHONE)]);
});

test("a new number on an ordinary card says nothing against the business's own", async () => {
  const { owner, repairs, listed, reply } = await openShop();
  await changeCard(owner, repairs.id, repairs.detail.replace(OLD_PHONE, NEW_PHONE));
  expect([await listed(), await reply('phone')]).toEqual([[], expect.stringContaining(OLD_PHONE)]);
});
