import { beforeAll, describe, expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { BAKERY, toFaqs } from '../../../../test/support/bakery.ts';
import { type Owner, ok } from '../../../../test/support/client.ts';
import { findAllModels, untilSemantic } from '../../../../test/support/models.ts';

const models = await findAllModels('answering with all models');

describe.skipIf(!models)('with all models', () => {
  const askwell = sharedAskwell(models);
  let bakery: Owner;

  async function publish(pairs: string[][], card?: object) {
    const owner = await askwell.owner();
    if (pairs.length > 0) await owner.addFaqs(toFaqs(pairs));
    if (card) await owner.addCard({ ...card, useInChat: true });
    await untilSemantic(owner);
    return owner;
  }

  async function chat({ publicId }: Owner, message: string) {
    const reply = await ok(askwell.visitor().post('/api/chat', { publicId, visitorId: 'visitor', message }));
    return { ...reply, title: reply.sources[0]?.title };
  }

  beforeAll(async () => {
    bakery = await publish(Object.values(BAKERY));
  }, 240_000);

  test('the status says that answers are checked', async () => {
    expect(await ok(bakery.get('/api/ai/status'))).toMatchObject({
      answering: 'ready',
      answeringError: null,
    });
  });

  test.each([
    ['whats your address', BAKERY.where],
    ['phone number', BAKERY.contact],
    ['open saturday?', BAKERY.hours],
    ['can I get my money back', BAKERY.refund],
    ['can you bring it to my house', BAKERY.delivery],
  ])('“%s” is answered', async (message, [title]) => {
    expect(await chat(bakery, message)).toMatchObject({ outcome: 'answered', title });
  });

  test.each([
    ['address', BAKERY.where],
    ['amex', BAKERY.payment],
  ])('search finds “%s” by what the answer holds', async (q, [question]) => {
    const { results } = await ok(bakery.get(`/api/search?publicId=${bakery.publicId}&q=${q}`));
    expect(results[0]).toMatchObject({ question });
  });

  test.each([
    'Can I smoke on the terrace?',
    'I have an egg allergy. What can I eat?',
    'Can I cancel a class?',
    'Are you open on Christmas Day?',
  ])('the near miss “%s” gets at most a suggestion', async (message) => {
    expect((await chat(bakery, message)).outcome).not.toBe('answered');
  });

  test.each(['Capital of Peru?', 'Tell me a joke'])('“%s” is declined', async (message) => {
    expect((await chat(bakery, message)).outcome).toBe('declined');
  });

  test('the only FAQ on bikes does not answer every question about them', async () => {
    const warranty = [
      'What warranty do your bikes have?',
      'Every bike has a two-year warranty on frame and parts.',
    ];
    const shop = await publish([warranty, BAKERY.where, BAKERY.hours, BAKERY.payment]);
    const questions = [
      'how long is the bike warranty',
      'Can I hire a bike?',
      'Do you sell electric bikes?',
      'How much is a bike?',
      'Do you repair bikes?',
      'Do you have bikes for children?',
    ];
    const answered = [];
    for (const question of questions)
      if ((await chat(shop, question)).outcome === 'answered') answered.push(question);
    expect(answered).toEqual([questions[0]]);
  });

  test('a warning goes with its statement', async () => {
    const paragraphs = [
      'We have baked on Mill Lane for thirty years, in the same wood-fired oven that came with the building.',
      'Our seeded buckwheat loaf is made without gluten.',
      'Our kitchen handles wheat flour all day, so it is not safe for coeliacs.',
      'Coffee comes from a roaster in town, and we grind it for every cup.',
    ];
    const shop = await publish([], {
      title: 'Our bread',
      detail: paragraphs.map((text) => `<p>${text}</p>`).join(''),
    });
    const { content } = await chat(shop, 'Do you have a loaf without gluten?');
    expect(paragraphs.map((text) => content.includes(text))).toEqual([false, true, true, false]);
  });

  test('German is judged too', async () => {
    const hunde = ['Darf ich meinen Hund mitbringen?', 'Ja, Hunde sind auf der Terrasse willkommen.'];
    const cafe = await publish([hunde, ['Wo kann ich parken?', 'Hinter dem Haus gibt es sechs Parkplätze.']]);
    expect(await chat(cafe, 'sind hunde erlaubt')).toMatchObject({ outcome: 'answered', title: hunde[0] });
    expect((await chat(cafe, 'Darf ich auf der Terrasse rauchen?')).outcome).not.toBe('answered');
  });

  test('a question in another language gets the English answer', async () => {
    const dogs = ['Can I bring my dog?', 'Yes, dogs are welcome on the terrace.'];
    const cafe = await publish([dogs, ['Where can I park?', 'There are six spaces behind the house.']]);
    for (const message of [
      'Darf ich meinen Hund mitbringen?',
      '¿Puedo llevar a mi perro?',
      '犬を連れて行けますか？',
    ])
      expect.soft(await chat(cafe, message)).toMatchObject({ outcome: 'answered', title: dogs[0] });
    expect((await chat(cafe, 'Darf ich auf der Terrasse rauchen?')).outcome).not.toBe('answered');
  });

  test('forty visitors at once all get a reply, and no near miss becomes sure', async () => {
    const replies = await Promise.all(
      Array.from({ length: 40 }, (_, at) => chat(bakery, `Can I smoke at table ${at} on the terrace?`)),
    );
    expect(new Set(replies.map(({ outcome }) => outcome))).not.toContain('answered');
    expect(replies).toHaveLength(40);
  });
});
