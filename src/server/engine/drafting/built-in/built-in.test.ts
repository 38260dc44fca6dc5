import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toPassages } from '../../reading/passages.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import type { Draft } from '../writer.ts';
import { createBuiltInWriter } from './index.ts';

const writer = createBuiltInWriter();

async function draftsOf(title: string, html: string): Promise<Draft[]> {
  const card = { title, text: htmlToText(html) };
  const drafts: Draft[] = [];
  for (const passage of toPassages(html, writer.passageChars)) {
    for (const draft of await writer.draft({ card, passage })) {
      expect(draft.quote).not.toBe('');
      expect(passage.text).toContain(draft.quote);
      drafts.push(draft);
    }
  }
  return drafts;
}

const questionsOf = async (title: string, html: string) =>
  (await draftsOf(title, html)).map(({ question }) => question);
const pairsOf = async (title: string, html: string) =>
  (await draftsOf(title, html)).map(({ question, answer }) => [question, answer && htmlToText(answer)]);

describe('questions that a card holds', () => {
  it.each([
    ['<h2>3. Do you hem jeans?</h2><p>Yes.</p>', 'Do you hem jeans?', 'Yes.'],
    ['<p>Q: Is there a lift<br>A: No.</p>', 'Is there a lift?', 'No.'],
    ['<ul><li><b>Do you hem jeans?</b> Yes.</li></ul>', 'Do you hem jeans?', 'Yes.'],
    ['<p>可以开发票吗？</p><p>可以。</p>', '可以开发票吗？', '可以。'],
    ['<p>هل تشحنون إلى UAE؟</p><p>نعم.</p>', 'هل تشحنون إلى UAE؟', 'نعم.'],
    ['<p>Do you open on Sundays?</p>', 'Do you open on Sundays?', null],
  ])('takes the one in %s', async (html, question, answer) => {
    expect(await pairsOf('FAQ', html)).toEqual([[question, answer]]);
  });

  it('leaves out questions put to the reader', async () => {
    expect(await questionsOf('FAQ', '<h2>Ready to begin?</h2><p>Join us today!</p>')).toEqual([]);
  });

  it('names the subject of a question that needs its heading', async () => {
    const html = '<h2>Pottery course</h2><h3>How long is it?</h3><p>It runs for six weeks.</p>';
    expect(await questionsOf('Courses', html)).toEqual(['Pottery course: How long is it?']);
  });
});

describe('questions from titles and headings', () => {
  it.each([
    ['Returns', '30 days, unworn, with tags.', 'What is your return policy?'],
    ['Opening hours', 'Mon-Fri 9-5<br>Sat 10-2', 'What are your opening hours?'],
    ['Pricing', 'Haircut $30<br>Colour $80', 'What are your prices?'],
    ['Refunds', 'No refunds after purchase.', 'What is your refund policy?'],
    ['Renewing Your Licence', 'Open the app and press Renew.', 'How do I renew my licence?'],
    ['How we roast our beans', 'In small batches on a drum roaster.', 'How do you roast your beans?'],
    ['Teeth whitening', 'A kit for the home costs £280.', 'How much do you charge for teeth whitening?'],
    ['Öffnungszeiten', 'Mo–Fr 9–18', 'Wann haben Sie geöffnet?'],
    ['Versand', 'Wir verschicken alles mit der Post.', 'Wie funktioniert die Lieferung?'],
    ['Parking', 'Gratuit derrière le magasin.', 'Où puis-je me garer ?'],
    ['Garantía', 'Dos años en todos los productos.', '¿Qué garantía ofrecen?'],
    ['Garantia', 'Dois anos para todos os produtos.', 'Qual é a garantia?'],
  ])('asks about "%s"', async (title, text, question) => {
    expect(await pairsOf(title, `<p>${text}</p>`)).toEqual([[question, htmlToText(text)]]);
  });

  it.each([
    'We verzenden binnen 3 dagen.',
    'Toimitamme tilaukset kolmessa arkipäivässä.',
    'Spediamo in tutta Italia entro 3 giorni.',
    '全国送料無料です。',
  ])('puts no English question on "%s"', async (text) => {
    expect(await questionsOf('Shipping', `<p>${text}</p>`)).toEqual([]);
  });

  it('tells two branches apart', async () => {
    const html =
      '<h2>Harbour</h2><h3>Hours</h3><p>Open 8-4.</p><h2>Old Town</h2><h3>Hours</h3><p>Open 9-6.</p>';
    expect(await questionsOf('Our cafés', html)).toEqual([
      'Harbour: What are your opening hours?',
      'Old Town: What are your opening hours?',
    ]);
  });

  it('reads headings typed as plain lines', async () => {
    const html =
      '<p>Parking<br>Use the yard.</p><p>Repairs<br>We mend any bag that we have made, free of charge.</p>';
    expect(await pairsOf('Shop', html)).toEqual([
      ['Where can I park?', 'Use the yard.'],
      ['Do you do repairs?', 'We mend any bag that we have made, free of charge.'],
    ]);
  });

  it('does not take a privacy policy for advice on paying', async () => {
    const html = '<h2>Payment information</h2><p>We hold the last digits of your card.</p>';
    expect(await questionsOf('Privacy', html)).not.toContain('How can I pay?');
  });
});

describe('questions from sentences', () => {
  const html =
    '<p>Dogs are welcome. However, they must be on a lead. We accept Visa and cash. You can freeze your membership for a month.</p>';

  it('gives each fact its question, with the sentences that qualify it', async () => {
    expect(await pairsOf('Good to know', html)).toEqual([
      ['Can I bring my dog?', 'Dogs are welcome. However, they must be on a lead.'],
      ['How can I pay?', 'We accept Visa and cash.'],
      ['Can I freeze my membership?', 'You can freeze your membership for a month.'],
    ]);
  });

  it.each([
    ['Most parcels reach you in two to four working days.', 'How long does delivery take?'],
    ['Return postage is paid by you unless the item is faulty.', 'Who pays for return shipping?'],
    ['We sell gift vouchers in £10, £25 and £50.', 'Do you sell gift vouchers?'],
    ['We do birthday cakes to order.', 'Can I order birthday cakes?'],
    ['Students pay 20% less.', 'Do you offer any discounts?'],
    ['Changed your mind? An order can be amended until noon.', 'Can I change or cancel my order?'],
  ])('finds the common question that %j answers', async (text, question) => {
    expect(await pairsOf('Notes', `<p>The shop cat is grey.</p><p>${text}</p>`)).toEqual([[question, text]]);
  });

  it.each([
    ['International delivery takes 7 to 14 working days.', 'How long does international delivery take?'],
    ['Overseas parcels normally reach you in three weeks.', 'How long does international delivery take?'],
    ['Delivery takes 12 days for orders going abroad.', 'How long does international delivery take?'],
    ['Delivery to New Zealand takes 8 days.', 'How long does delivery to New Zealand take?'],
    ['Next day delivery is £9.', 'How much does next-day delivery cost?'],
    ['Express shipping is free for members.', 'Do you offer free express delivery?'],
    ['Standard delivery takes 3 days and express delivery takes 1 day.', 'How long does delivery take?'],
    ['Delivery costs $5, or $15 for international orders.', 'How much does delivery cost?'],
    ['UK and international delivery takes 5 days.', 'How long does delivery take?'],
  ])('asks about no more kinds of delivery than %j covers', async (text, question) => {
    expect(await pairsOf('Notes', `<p>The shop cat is grey.</p><p>${text}</p>`)).toEqual([[question, text]]);
  });

  it('takes the kind of delivery from a heading or title', async () => {
    const html =
      '<h2>Standard</h2><p>Orders arrive within 3 days.</p><h2>Express</h2><p>Orders arrive within 1 day.</p>';
    expect(await questionsOf('Notes', html)).toEqual([
      'How long does delivery take?',
      'How long does express delivery take?',
    ]);
    expect(
      await questionsOf('International shipping', '<h2>Delivery times</h2><p>Allow 2 weeks.</p>'),
    ).toEqual(['How long does international delivery take?']);
  });

  it('parts a long paragraph that is a row of facts', async () => {
    const story =
      'The studio was once a bakery, and on warm mornings it still smells faintly of bread. '.repeat(3);
    const facts = [
      'Dogs are welcome.',
      'We accept cash.',
      'There are six spaces for cars behind the building.',
    ];
    expect((await pairsOf('Notes', `<p>${story}${facts.join(' ')}</p>`)).map(([, answer]) => answer)).toEqual(
      facts,
    );
  });

  it('makes one answer of paragraphs in a row on one question', async () => {
    const paragraphs = ['All data is encrypted on its way.', 'Uploaded files are encrypted at rest.'];
    expect(await pairsOf('Notes', paragraphs.map((text) => `<p>${text}</p>`).join(''))).toEqual([
      ['Is my data encrypted?', paragraphs.join('\n')],
    ]);
  });
});

describe('answers', () => {
  it.each([
    [
      '<p>Bring:</p><ul><li>a <a href="https://a.test/form">form</a></li></ul>',
      '<p>Bring:</p><ul><li>a <a href="https://a.test/form">form</a></li></ul>',
    ],
    ['<p>Sign the <a href="../form.md">form</a>.</p>', '<p>Sign the form.</p>'],
    ['<p>Sign the form. Click <a href="../form.md">here</a>.</p>', '<p>Sign the form. </p>'],
    ['<p>Sign the form (see below). The rest is explained below.</p>', '<p>Sign the form. </p>'],
    ['<p>Just [write to us]({{ shop.mail }}). Call {{ shop.phone }} too.</p>', '<p>Just write to us. </p>'],
  ])('make %s stand alone', async (html, answer) => {
    expect(await draftsOf('How do I join?', html)).toMatchObject([{ answer }]);
  });

  it('are plain text where the markup is out of all proportion', async () => {
    const html = `<p>Use the yard.${'<i></i>'.repeat(6000)}</p>`;
    expect(await draftsOf('Parking', html)).toMatchObject([{ answer: '<p>Use the yard.</p>' }]);
  });

  it('are not made from a placeholder alone', async () => {
    expect(await draftsOf('Returns', '<p>[Insert your policy]</p>')).toEqual([]);
  });
});

it('keeps the capitals of a name that a card is about', async () => {
  expect(
    await questionsOf('Fern & Fig', '<p>Fern & Fig grows houseplants without peat in Kent.</p>'),
  ).toEqual(['What should I know about Fern & Fig?']);
});

describe('summarize', () => {
  it('gives a few of the card’s own sentences, in order', async () => {
    const sentences = [
      'Hello.',
      'Delivery takes 3 days.',
      'That is all.',
      'Delivery costs $5.',
      'Smile.',
      'We pack each delivery by hand.',
      'We accept cash.',
    ];
    expect(await writer.summarize({ title: 'Delivery', text: sentences.join(' ') })).toBe(
      '• Delivery takes 3 days.\n• Delivery costs $5.\n• We pack each delivery by hand.\n• We accept cash.',
    );
  });

  it('makes no point of a heading', async () => {
    const text = 'When is the shop open?\nMonday to Friday, 9 to 5\nParking\nYou can park behind the shop.';
    expect(await writer.summarize({ title: 'Visit', text })).toBe(
      '• Monday to Friday, 9 to 5\n• You can park behind the shop.',
    );
  });

  it('does not turn a ban into advice', async () => {
    const text = 'Guests may not:\nSmoke in the rooms.\nLight candles in the rooms.';
    expect(await writer.summarize({ title: 'Rules', text })).toBe('• Guests may not: Smoke in the rooms.');
  });

  it('shortens a card that is one endless line', async () => {
    expect(await writer.summarize({ title: '', text: '茶'.repeat(5000) })).toMatch(/^• 茶{1,300}…$/);
  });
});

it('quotes the passage and asks only questions, whatever the card', async () => {
  const piece = fc.constantFrom(
    '<p>',
    '</p>',
    '<h2>',
    '</h2>',
    '<ul><li>',
    '</li></ul>',
    '<br>',
    '<b>',
    'Returns',
    'Why?',
    'A: ',
    ' ',
    'We accept cash. ',
    'Parking: ',
    'Dogs are welcome.',
    '<img src="/a.png">',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 20, size: 'max' }), async (pieces) => {
      const questions = await questionsOf('Shipping', pieces.join(''));
      expect(questions.filter((question) => !question.includes('?'))).toEqual([]);
    }),
    { seed: 11, numRuns: 200 },
  );
});
