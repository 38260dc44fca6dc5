import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readProse } from '../facts/prose.ts';
import { readStatements } from '../facts/statements.ts';
import { isListed, isSure } from './finding.ts';
import { proposeFix } from './fix.ts';
import { recheck } from './recheck.ts';

/** What a change of a card does to one FAQ. Without a quote the FAQ was typed. */
function check(before: string, after: string, question: string, answer: string, quote?: string) {
  const faq = {
    id: 1,
    question,
    answer,
    flags: [],
    findings: [],
    sources: quote ? [{ cardId: 'c', quote }] : [],
  };
  const [result] = recheck({ id: 'c', title: 'Terms', before, after }, [faq]);
  const findings = result.findings.filter(isSure);
  const lookalikes = result.findings.filter(isListed).map(({ text }) => text);
  return {
    flags: findings.map(({ text }) => text),
    lookalikes,
    fix: proposeFix(faq, findings),
    sources: result.sources,
  };
}

describe('an answer that quotes the changed sentence', () => {
  test.each([
    ['Shipping costs $5.', 'Shipping costs $7.', 'It is five dollars.', 'It is $7.'],
    ['Shipping costs $5.', 'Shipping costs €5.', 'It is $5.', 'It is €5.'],
    ['Return it within 30 days.', 'Return it within two weeks.', 'A 30-day window.', 'A two-week window.'],
    ['It is a 30-day trial.', 'It is a 7-day trial.', 'You get 30 days.', 'You get 7 days.'],
    ['It takes 5 days.', 'It takes 5 business days.', 'About 5 days.', 'About 5 business days.'],
    ['It takes 2 to 4 days.', 'It takes 3 to 5 days.', 'Allow 2–4 days.', 'Allow 3 to 5 days.'],
    [
      'Basic is $5 and Pro is $9.',
      'Basic is $9 and Pro is $5.',
      'Basic: $5. Pro: $9.',
      'Basic: $9. Pro: $5.',
    ],
    ['Pro is $10 per month.', 'Pro is $10 per year.', 'It is $10 a month.', 'Pro is $10 per year.'],
    ['Pro has 5 users.', 'Pro has 10 users.', 'Up to five users.', 'Up to 10 users.'],
    ['We open at 9 am.', 'We open at 10:30.', 'From 09:00 on.', 'From 10:30 on.'],
    [
      'We are open Monday to Friday.',
      'We are open Tuesday to Friday.',
      'Come Mon-Fri.',
      'Come Tuesday to Friday.',
    ],
    [
      'Write to a@x.example.',
      'Write to b@x.example.',
      '<a href="mailto:a@x.example">a@x.example</a>',
      '<a href="mailto:b@x.example">b@x.example</a>',
    ],
    [
      'Die Aktion endet am 5. März.',
      'Die Aktion endet am 9. April.',
      'Bis zum 5. März.',
      'Bis zum 9. April.',
    ],
    ['请在30天内退货。', '请在14天内退货。', '三十天内可以退货。', '14天内可以退货。'],
    [
      'We ship to Canada.',
      'We do not ship to Canada.',
      '<b>We</b> ship to Canada.',
      '<b>We</b> do not ship to Canada.',
    ],
    [
      'We ship to Canada.',
      'We do not ship to Canada.',
      'Yes, we ship to Canada.',
      'We do not ship to Canada.',
    ],
    ['We ship to Austria.', 'We ship to Australia.', 'We ship to Austria.', 'We ship to Australia.'],
    [
      'We take Visa, Amex and PayPal.',
      'We take Visa and PayPal.',
      'We take Visa, Amex and PayPal.',
      'We take Visa and PayPal.',
    ],
    [
      'Cancel before the renewal.',
      'Cancel after the renewal.',
      'Cancel before the renewal.',
      'Cancel after the renewal.',
    ],
    ['Shipping costs $5.', 'Shipping is free.', 'Shipping costs $5. Enjoy!', 'Shipping is free. Enjoy!'],
  ])('%s → %s', (before, after, answer, fixed) => {
    const { flags, fix, sources } = check(before, after, 'Well?', answer, before);
    expect(flags).not.toEqual([]);
    expect(fix?.answer).toBe(fixed);
    expect(sources).toEqual([{ cardId: 'c', quote: after }]);
  });

  test.each([
    ['You recieve it in 5 days.', 'You receive it in 5 days.'],
    ['You receive it in 5 days.', 'You will receive it in five days!'],
    ['You receive an e-mail in 14 days.', 'You receive an email in two weeks.'],
    ["We don't ship teh parcel.", 'We do not ship the parcel.'],
    ['Keep yor label with your parcel.', 'Keep your label with your parcel.'],
    ['It costs $1200.', 'It costs $1,200.00.'],
    ['It costs $5.', 'New: gift wrap. It costs $5. Ask us.'],
  ])('stays unflagged when %s becomes %s', (before, after) => {
    expect(check(before, after, 'Well?', before, before).flags).toEqual([]);
  });

  test('stays unflagged if it never said the changed fact', () => {
    const quote = 'Standard shipping costs $5, and is free over $40. Express costs $14.';
    const answer = 'Standard shipping is free over $40.';
    expect(check(quote, quote.replace('$5', '$6'), 'Free?', answer, quote).flags).toEqual([]);
    expect(check(quote, quote.replace('Express', 'Courier'), 'Free?', answer, quote).flags).toEqual([]);
  });

  test('loses only the copied sentence that the card has dropped', () => {
    const list = '<ul><li>We take cards.</li><li>We take bank transfers from abroad.</li></ul>';
    const after = '<ul><li>We take cards.</li></ul>';
    expect(check(list, after, 'Pay?', list, 'We take cards.').fix?.answer).toBe(after);
  });

  test('has only that use of a value fixed which the quote is about', () => {
    const [quote, answer] = ['Delivery costs $5.', 'It is $5. If we are late, you get a $5 voucher.'];
    expect(check(quote, 'Delivery costs $7.', 'How much is delivery?', answer, quote)).toMatchObject({
      fix: { answer: answer.replace('$5', '$7') },
      lookalikes: ['$5'],
    });
  });

  test.each([
    ['We ship to Canada.', 'We do not ship to Canada.', 'Yes. We ship to Canada.'],
    [
      'Standard shipping costs $5.',
      'Express shipping costs $12.',
      'Standard shipping is $5 and takes 3 days.',
    ],
  ])('gets no fix that would be untrue or lose a fact: %s → %s', (before, after, answer) => {
    expect(check(before, after, 'Well?', answer, before)).toMatchObject({
      flags: [expect.anything()],
      fix: null,
    });
  });

  test('has a changed link mended', () => {
    const card = (path: string) => `<p>See <a href="https://x.example/${path}">prices</a>.</p>`;
    expect(check(card('a'), card('b'), 'Where?', card('a'), 'See prices.').fix?.answer).toBe(card('b'));
  });

  test('has its question mended too', () => {
    const quote = 'Our guarantee lasts 30 days.';
    expect(
      check(quote, quote.replace('30', '60'), 'What is the 30-day guarantee?', 'It lasts 30 days.', quote)
        .fix,
    ).toEqual({
      question: 'What is the 60-day guarantee?',
      answer: 'It lasts 60 days.',
    });
  });

  test('is told from its twin under another heading', () => {
    const card = (mexico: number) =>
      `<h2>Canada</h2><p>It costs $12.</p><h2>Mexico</h2><p>It costs $${mexico}.</p>`;
    const ask = (country: string) =>
      check(card(12), card(15), `Shipping to ${country}?`, 'It costs $12.', 'It costs $12.').flags;
    expect([ask('Canada'), ask('Mexico')]).toEqual([[], ['$12']]);
  });
});

describe('a typed answer with the old value is flagged if its words leave no doubt, and else listed', () => {
  const returns = 'You can return unused items within 30 days of delivery.';
  test.each([
    [returns, 'What is your return policy?', 'You have thirty days.', 'flagged'],
    [returns, 'What if I do not like it?', 'Let us know within 30 days and we will take it back.', 'listed'],
    [returns, 'How long does delivery take?', 'Up to 30 days.', 'listed'],
    [returns, 'How long does a refund take after a return?', 'Up to 30 days.', 'listed'],
    [returns, 'Can I return sale items?', 'Yes, for 30% of the price.', 'left alone'],
    ['Cancellations need 30 hours notice.', 'What if I am ill?', 'We ask for 30 hours notice.', 'listed'],
    ['Enrolment closes on 30 March.', 'How do I join?', 'Sign up by 30 March.', 'listed'],
    ['Delivery costs $30.', 'How much is delivery?', 'It is $30.', 'flagged'],
    ['Delivery costs $30.', 'How much is delivery?', 'It is free. Gift wrap is $30.', 'listed'],
    ['Delivery costs $30.', 'What if my delivery is late?', 'You get a $30 voucher.', 'listed'],
    ['Delivery costs $30.', 'What should I pack?', 'See step 30.', 'left alone'],
    ['<h2>Returns</h2><p>Postage is $30.</p>', 'How much is postage?', 'It is $30.', 'listed'],
    ['Shipping to Canada costs $30.', 'What is shipping to Canada?', 'It is $30.', 'flagged'],
    ['Shipping to Canada costs $30.', 'What is shipping to Mexico?', 'It is $30.', 'listed'],
    ['Shipping to Canada costs $30.', 'What is shipping?', 'It is $30.', 'listed'],
    ['Express shipping costs $30.', 'What is standard shipping?', 'It is $30.', 'listed'],
    ['Delivery is $30 and a label is $30.', 'How much is a label?', 'It is $30.', 'listed'],
    ['Delivery is $30. A label is $30.', 'How much is a label?', 'It is $30.', 'left alone'],
    ['The Pro plan costs $30.', 'How much is Pro?', 'It is $30.', 'flagged'],
    ['The Pro plan costs $30.', 'How much is a T-shirt?', 'It is $30.', 'listed'],
    ['Gutscheine gelten 30 Tage.', 'Wie lange gilt ein Gutschein?', '30 Tage.', 'flagged'],
    ['Die Rückgabe ist 30 Tage lang möglich.', 'Wie lange gilt ein Gutschein?', '30 Tage.', 'listed'],
    ['Call us on 415-555-0130.', 'What if it is broken?', 'Ring (415) 555-0130.', 'flagged'],
  ])('%s / %s / %s', (card, question, answer, expected) => {
    const { flags, lookalikes } = check(card, card.replace('30', '14'), question, answer);
    expect(flags.length > 0 ? 'flagged' : lookalikes.length > 0 ? 'listed' : 'left alone').toBe(expected);
  });

  test('a new value for a new thing is no sure fix', () => {
    const changed = check(
      'Delivery costs $5.',
      'Express delivery costs $12.',
      'How much is delivery?',
      '$5.',
    );
    expect(changed).toMatchObject({ flags: [], lookalikes: ['$5'] });
  });

  test('a sentence that is merely removed contradicts nothing', () => {
    expect(
      check(`<p>${returns}</p><p>Hello.</p>`, '<p>Hello.</p>', 'Returns?', 'Within 30 days.').flags,
    ).toEqual([]);
  });
});

test('an answer that came from another card is only listed', () => {
  const before = 'Returns take 30 days.';
  const faq = {
    id: 1,
    question: 'Returns?',
    answer: before,
    flags: [],
    findings: [],
    sources: [{ cardId: 'other', quote: 'Returns' }],
  };
  const [{ findings }] = recheck({ id: 'c', title: '', before, after: 'Returns take 14 days.' }, [faq]);
  expect(findings.map(isListed)).toEqual([true]);
});

test('changing one of many facts flags exactly its answer, whatever the order and the values', () => {
  const subjects = ['Returns', 'Backups', 'Trials', 'Vouchers', 'Repairs', 'Invoices'];
  const values = fc.array(fc.constantFrom(10, 30), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(
      values,
      fc.nat(5),
      fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
      fc.boolean(),
      (days, changed, order, typed) => {
        const sentence = (at: number, value = days[at]) => `${subjects[at]} are good for ${value} days.`;
        const before = subjects.map((_, at) => sentence(at)).join(' ');
        const after = order.map((at) => sentence(at, at === changed ? 40 - days[at] : days[at])).join(' ');
        const stale = subjects.filter(
          (subject, at) =>
            check(
              before,
              after,
              `What about ${subject.toLowerCase()}?`,
              `${days[at]} days.`,
              typed ? undefined : sentence(at),
            ).flags.length,
        );
        expect(stale).toEqual([subjects[changed]]);
      },
    ),
    { seed: 14, numRuns: 60 },
  );
});

test('a long run of figures is compared in parts, and a change in it is found', () => {
  const prices = Array.from({ length: 400 }, (_, index) => `$${index + 1000}`).join(' ');
  expect(readStatements(readProse(prices)).map(({ facts }) => facts.length)).toEqual(Array(8).fill(50));
  const changed = prices.replace('$1234', '$77');
  expect(check(prices, changed, 'What does it cost?', 'It costs $1234.', '$1234').flags).toEqual(['$1234']);
});

describe('a card and an answer that both state one amount 10,000 times', () => {
  const name = (index: number) =>
    `x${[...String(index)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')}o`;
  const list = (price: (index: number) => number) =>
    Array.from({ length: 10_000 }, (_, index) => `The ${name(index)} costs $${price(index)}.`).join(' ');
  const before = list(() => 30);
  const after = list((index) => (index === 9876 ? 14 : 30));

  test('have just the changed one mended', () => {
    const { flags, fix } = check(before, after, 'What are your prices?', before);
    expect(flags).toEqual(['$30']);
    expect(fix?.answer === after).toBe(true);
  });

  test('give no more findings than are kept', () => {
    const [old, now] = ['$30 '.repeat(10_000), '$14 '.repeat(10_000)];
    expect(check(old, now, 'What are your prices?', old, '$30').flags).toEqual(Array(50).fill('$30'));
  });
});

test('among hundreds of equal prices, an answer in other words is traced to its own', () => {
  const card = (price: number) =>
    Array.from({ length: 300 }, (_, index) => `Item ${index} costs $30.`)
      .toSpliced(250, 0, `The teapot costs $${price}.`)
      .join(' ');
  const flags = (question: string, quote?: string) =>
    check(card(30), card(14), question, 'It is $30.', quote).flags;
  expect(flags('How much is the teapot?')).toEqual(['$30']);
  expect(flags('How much is it?', 'The teapot costs $30.')).toEqual(['$30']);
  expect(flags('How much is item 7?')).toEqual([]);
});
