import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_MODELS } from '../../models/models.ts';
import { htmlToText } from '../../reading/plain-text.ts';
import { findQuotes } from '../../stale/quotes.ts';
import { outlineCard } from '../outline/outline.ts';
import { countWords } from '../outline/part.ts';
import { askTopic } from './asking.ts';
import { createDrafter } from './drafter.ts';

const drafter = createDrafter(NO_MODELS, []);

async function draftsOf(title, detail) {
  const drafts = (await Promise.all(outlineCard({ title, detail }).parts.map(drafter.fromPart))).flat();
  const quotes = drafts.map(({ quote }) => quote);
  expect(findQuotes(detail, quotes)).not.toContain(undefined);
  return drafts;
}

const questionsOf = async (title, html) => (await draftsOf(title, html)).map(({ question }) => question);
const pairsOf = async (title, html) =>
  (await draftsOf(title, html)).map(({ question, answer }) => [question, htmlToText(answer)]);

describe('questions that a card holds', () => {
  it.each([
    ['<h2>3. Do you hem jeans?</h2><p>Yes.</p>', 'Do you hem jeans?', 'Yes.'],
    ['<p>Q: Is there a lift<br>A: No.</p>', 'Is there a lift?', 'No.'],
    ['<ul><li><b>Do you hem jeans?</b> Yes.</li></ul>', 'Do you hem jeans?', 'Yes.'],
    ['<p>可以开发票吗？</p><p>可以。</p>', '可以开发票吗？', '可以。'],
    ['<p>هل تشحنون إلى UAE؟</p><p>نعم.</p>', 'هل تشحنون إلى UAE؟', 'نعم.'],
  ])('takes the one in %s', async (html, question, answer) => {
    expect(await pairsOf('FAQ', html)).toEqual([[question, answer]]);
  });

  it.each(['Ready to begin?', 'Think you can handle it?', 'Step 2: where do we send the quote?'])(
    'does not take "%s" for a customer’s',
    async (heading) => {
      const html = `<h2>${heading}</h2><p>Our team is here for you all of the time.</p>`;
      expect(await questionsOf('FAQ', html)).toEqual([]);
    },
  );

  it.each([
    ["Can't get to us?", 'Our van is there for you on all of the days.', false],
    ['Schmerzen im Rücken?', 'Das ist bei uns in der Praxis nicht das Ende.', false],
    ['Brauche ich ein Rezept?', 'Das ist bei uns in der Praxis nicht nötig.', true],
    ['Faut-il réserver ?', 'Oui, la veille pour le dîner et les ateliers.', true],
    ['¿Hay duchas?', 'Sí, hay dos en el vestuario de la entrada.', true],
  ])('tells whether "%s" is a whole question', async (heading, text, isWhole) => {
    expect((await questionsOf('Info', `<h2>${heading}</h2><p>${text}</p>`)).includes(heading)).toBe(isWhole);
  });

  it('names the subject of a question that needs its heading', async () => {
    const html = '<h2>Pottery course</h2><h3>How long is it?</h3><p>It runs for six weeks.</p>';
    expect(await questionsOf('Courses', html)).toEqual(['Pottery course: How long is it?']);
  });
});

describe('questions from titles and headings', () => {
  it.each([
    ['Returns', '30 days, unworn, with tags.', 'Can I return an item?'],
    ['Opening hours', 'Mon-Fri 9-5<br>Sat 10-2', 'What are your opening hours?'],
    ['Renewing Your Licence', 'Open the app and press Renew.', 'How do I renew my licence?'],
    ['How we roast our beans', 'In small batches on a drum roaster.', 'How do you roast your beans?'],
    ['Bike makes we repair', 'Trek, Giant and Brompton, but no e-bikes.', 'Which bike makes do you repair?'],
    ['We insure your furniture', 'Each load is covered up to £20,000.', 'How do you insure my furniture?'],
    ['Your keys are kept in a safe', 'Only two of us know its code.', 'Are my keys kept in a safe?'],
    ['Teeth whitening', 'A kit for the home costs £280.', 'How much do you charge for teeth whitening?'],
    ['Volunteer', 'We need helpers on Saturdays to sort the tools.', 'How can I volunteer?'],
    ['Get to know me', 'I have been an electrician in Leeds since 2004.', 'What do you do?'],
    ['Acme - tariff', 'A call-out is £60, and each further hour is £45.', 'What are your prices?'],
    ['Öffnungszeiten', 'Mo–Fr 9–18', 'Wie sind Ihre Öffnungszeiten?'],
    ['Kleiner Service', 'Wir prüfen die Bremsen und die Kette für 39 €.', 'Kleiner Service: Was kostet das?'],
    ['Parking', 'Gratuit derrière le magasin.', 'Où puis-je me garer ?'],
    ['Garantía', 'Dos años en todos los productos.', '¿Ofrecen garantía?'],
    [
      'Passeios de barco',
      'O passeio custa R$ 120 por pessoa e sai do cais.',
      'Passeios de barco: qual é o preço?',
    ],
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

  it.each([
    '<h2>Location</h2>',
    '<h2>Where are you?</h2>',
    '<h2>Address</h2><p><a href="https://a.test/map">Location</a></p>',
  ])('makes nothing of %s, which states nothing', async (html) => {
    expect(await questionsOf('Notes', `<p>It is all here for you.</p>${html}`)).toEqual([]);
  });

  it('reads a full stop as a slogan’s, unless most headings have one', async () => {
    const section = (heading) => `<h2>${heading}</h2><p>Each visit of 30 minutes costs £12.</p>`;
    const asked = async (...headings) => (await questionsOf('Info', headings.map(section).join(''))).join();
    expect(await asked('Cat sitting.', 'Dog walks.')).toMatch(/cat sitting.*dog walks/);
    expect(await asked('Happy tails.', 'Cat sitting', 'Dog walks')).not.toMatch(/tails/i);
    expect(await asked('We love your pets.', 'Dog walks.')).not.toMatch(/love/);
  });

  it('asks a question once for each case, where one answer cannot hold them all', async () => {
    const towns = `<p>We call at these towns every week:</p><ul>${'<li>Upper Stow</li>'.repeat(40)}</ul>`;
    const html = `<h2>Which towns do you visit?</h2><h3>In Kent</h3>${towns}<h3>In Sussex</h3>${towns}`;
    expect(await questionsOf('Rounds', html)).toEqual([
      'In Kent: Which towns do you visit?',
      'In Sussex: Which towns do you visit?',
    ]);
  });

  it.each([
    [
      'Sauna',
      'Guests have the sauna to themselves, with 2 towels each.',
      'What should I know about the sauna?',
    ],
    [
      'Dress code',
      'Jackets are worn after dinner in all 3 rooms.',
      'What should I know about the dress code?',
    ],
    ['Yoga', 'Yoga is taught in groups of 8 by a certified teacher.', 'What should I know about yoga?'],
    [
      'Locker information',
      'Each locker is opened with a 4-digit code.',
      'What should I know about the locker?',
    ],
  ])('gives "%s" an article if it needs one', async (title, text, question) => {
    expect(await questionsOf(title, `<p>${text}</p>`)).toEqual([question]);
  });

  it('asks for the price where one stands on a line of its own, however long the description', async () => {
    const description = 'A groomer washes the coat twice, dries it by hand and trims the nails. '.repeat(4);
    expect(await questionsOf('Puppy bath', `<p>$45</p><p>${description}</p>`)).toEqual([
      expect.stringMatching(/^How much do you charge for (?:the )?puppy bath\?$/),
    ]);
  });

  it.each([
    '<p>● Cash</p><p>● Visa</p>',
    '<p>• Cash<br>• Visa</p>',
    '<p>- Cash<br>- Visa</p>',
    '<ul><li>• Cash</li><li>• Visa</li></ul>',
  ])('makes a plain list of %s', async (list) => {
    const [{ answer }] = await draftsOf('FAQ', `<h2>How can I pay?</h2><p>We take:</p>${list}`);
    expect(answer).toBe('<p>We take:</p><ul><li>Cash</li><li>Visa</li></ul>');
  });

  it('takes a lone dash or star for no bullet', async () => {
    const answer = '<p>Yes, on Fridays.*</p><p>* Not in August.</p>';
    expect(await draftsOf('FAQ', `<h2>Do you open late?</h2>${answer}`)).toMatchObject([{ answer }]);
  });

  it('asks what the business does of its description, and names each of several phones', async () => {
    const lines = [
      'About us: We plant and prune the gardens of Calder Valley. Call us today!',
      'Phone (Shop): 0113 496 0001',
      'Phone (Deliveries): 0113 496 0002',
    ];
    expect(await pairsOf('Business details', lines.map((line) => `<p>${line}</p>`).join(''))).toEqual([
      ['What do you do?', 'We plant and prune the gardens of Calder Valley.'],
      ['What is your phone number?', 'Shop: 0113 496 0001\nDeliveries: 0113 496 0002'],
    ]);
  });

  it('ends an answer before the contact block or the button that follows it', async () => {
    const why = 'All 6 of our fitters are certified, and we guarantee their work for 5 years.';
    const contact = '<p>14 Mill Lane, Leeds LS1 4AP</p><p>0113 496 0001</p>';
    expect(await pairsOf('Why choose us', `<p>${why}</p>${contact}`)).toEqual([
      ['Why should I choose you?', why],
    ]);
    const asked = '<h2>Do you hem jeans?</h2><p>Yes, in a day.</p><ul><li>Contact us</li></ul>';
    expect(await pairsOf('FAQ', asked)).toEqual([['Do you hem jeans?', 'Yes, in a day.']]);
  });

  it('makes nothing of comments and reviews', async () => {
    const html =
      '<h2>3 Comments</h2><p>Email: bob@stranger.example</p><h2>What our customers say</h2><p>We paid £20 and it was the best.</p>';
    expect(await questionsOf('Notes', html)).toEqual([]);
  });

  it('tells two branches apart', async () => {
    const branch = (name, hours, price) =>
      `<h2>${name}</h2><h3>Hours</h3><p>We are open from ${hours}.</p><h3>Prices</h3><p>A cut is ${price}.</p>`;
    expect(
      await questionsOf(
        'Notes',
        branch('Harbour', '8 am to 4 pm', '£20') + branch('Old Town', '9 am to 6 pm', '£25'),
      ),
    ).toEqual([
      'Harbour: What are your opening hours?',
      'Harbour: What are your prices?',
      'Old Town: What are your opening hours?',
      'Old Town: What are your prices?',
    ]);
  });

  it('reads headings typed as plain lines', async () => {
    const html =
      '<p>Parking<br>Use the yard.</p><p>Repairs<br>We mend any bag that we have made, free of charge.</p>';
    expect(await pairsOf('Notes', html)).toEqual([
      ['Where can I park?', 'Use the yard.'],
      ['Do you do repairs?', 'We mend any bag that we have made, free of charge.'],
    ]);
  });
});

describe('terms', () => {
  it('takes each bold term for the subject of its paragraph', async () => {
    const html =
      '<p><b>Lost keys.</b> You must tell the desk at once.</p><p><b>Wet boots.</b> These must be left in the porch.</p>';
    expect(await pairsOf('Terms and conditions', html)).toEqual([
      ['What is your policy on lost keys?', 'You must tell the desk at once.'],
      ['What is your policy on wet boots?', 'These must be left in the porch.'],
    ]);
  });
});

describe('selling points', () => {
  it.each([
    ['Our wonderful team has been serving the valley since 1987.', 'How long have you been in business?'],
    ['We are proud to give free written estimates for all of the work.', 'Do you give free quotes?'],
    [
      'Die Werkstatt wurde 1987 von der Familie gegründet und ist für Sie da.',
      askTopic('history', 'de').question,
    ],
    ['Pour tous les travaux, nous vous remettons un devis gratuit.', askTopic('freeQuote', 'fr').question],
  ])('finds the one in "%s"', async (text, question) => {
    const { statements } = outlineCard({ title: 'Notes', detail: `<p>${text}</p>` });
    expect(await drafter.fromStatements(statements)).toContainEqual(
      expect.objectContaining({ question, answer: `<p>${text}</p>` }),
    );
  });
});

describe('lists and tables', () => {
  it.each([
    ['a list', (name, price) => `<li>${name} ${price}</li>`, (rows) => `<ul>${rows}</ul>`],
    ['paragraphs', (name, price) => `<p>A ${name} is ${price}.</p>`, (rows) => rows],
    ['headings', (name, price) => `<h3>${name}</h3><p>${price}</p>`, (rows) => rows],
  ])('five prices in %s make one answer', async (_, row, wrap) => {
    const rows = ['Trim', 'Shave', 'Colour', 'Perm', 'Blow-dry'].map((name, at) => row(name, `£${at + 1}5`));
    const pairs = await pairsOf('Notes', `<h2>Prices</h2>${wrap(rows.join(''))}`);
    expect(pairs).toEqual([
      ['What are your prices?', expect.stringMatching(/Trim.*£15.*£25.*£35.*£45.*Blow-dry.*£55/s)],
    ]);
  });

  it('a long table is cut between its rows, keeps its headings and loses no row', async () => {
    const rows = Array.from(
      { length: 120 },
      (_, at) => `<tr><td>Pot number ${at}</td><td>£${at}.50</td></tr>`,
    );
    const drafts = await draftsOf(
      'Prices',
      `<p>All of the pots are made by hand.</p><table><tr><th>Pot</th><th>Price</th></tr>${rows.join('')}</table>`,
    );
    expect(new Set(drafts.map(({ question }) => question)).size).toBe(drafts.length);
    expect(
      drafts
        .map(({ answer }) => answer)
        .join('')
        .match(/£/g),
    ).toHaveLength(120);
    for (const { answer } of drafts) {
      expect(answer).toContain('<th>Price</th>');
      expect(countWords(htmlToText(answer))).toBeLessThan(150);
    }
  });
});

describe('answers', () => {
  it.each([
    [
      '<p>Bring:</p><ul><li>a <a href="https://a.test/form">form</a></li></ul>',
      '<p>Bring:</p><ul><li>a <a href="https://a.test/form">form</a></li></ul>',
    ],
    ['<p>Sign the <a href="../form.md">form</a>.</p>', '<p>Sign the form.</p>'],
    [
      '<p>Sign the form by Aug. 1 at the desk.</p><p>Book now!</p>',
      '<p>Sign the form by Aug. 1 at the desk.</p>',
    ],
    ['<p>Sign the form. Click <a href="../form.md">here</a>.</p>', '<p>Sign the form. </p>'],
    ['<p>Sign the form.</p><p>Let’s talk</p>', '<p>Sign the form.</p>'],
    ['<p>Sign the form and pay $$20.</p>', '<p>Sign the form and pay $20.</p>'],
    ['<p>Sign the form (see below). The rest is explained below.</p>', '<p>Sign the form. </p>'],
    ['<p>Just [write to us]({{ shop.mail }}). Call {{ shop.phone }} too.</p>', '<p>Just write to us. </p>'],
  ])('make %s stand alone', async (html, answer) => {
    expect(await draftsOf('How do I join?', html)).toMatchObject([{ answer }]);
  });

  it('are not made from a placeholder alone', async () => {
    expect(await draftsOf('Returns', '<p>[Insert your policy]</p>')).toEqual([]);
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
