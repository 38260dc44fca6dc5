import { expect, test } from 'vitest';
import { drawnPdf, officeFile } from '../../../../../../test/support/documents.ts';
import { readDocument } from '../document.ts';

const read = (name: string) => readDocument(officeFile(name));
const row = (...cells: string[]) => `<tr><td>${cells.join('</td><td>')}</td></tr>`;
const at = (x: number, y: number, text: string) => `BT /F1 10 Tf ${x} ${y} Td (${text}) Tj ET `;
const draw = (commands: string, more = {}) =>
  readDocument({ name: 'a.pdf', bytes: drawnPdf([commands], more) });
const HEBREW = 'סירה עולה 80 שקלים ליום, ואפשר לשלם עם Apple Pay בקופה.';

test.each([
  ['empty-cells', row('Tandem', '', '£40', '£150')],
  ['empty-cells', row('Cargo bike', '', '', '£190')],
  ['glued-words', row('2 new brake cables', '£16')],
  ['superscript', '<p>¹50 pounds for a city bike.</p><p>²5% of'],
  [
    'line-end-hyphens',
    'is non-refundable. For any other date you may cancel until noon on the day before your reservation',
  ],
  ['line-end-hyphens', 'bike-hire@larkfield.example'],
  ['right-to-left', 'המחיר ליום אחד הוא 60 שקלים כולל קסדה ומנעול.'],
  [
    'two-columns',
    'and post the key through our door.</p><p>Guided rides leave from the market square on Saturdays',
  ],
  [
    'large-bullets',
    '<ul><li>A photo ID</li><li>Your booking number</li><li>A card for the deposit</li></ul>',
  ],
  ['cjk-font', '料金は一日1500円です。'],
  ['form-values', '<p>Opening time: 8:30 am</p><p>Day rate: 18 pounds</p><p>Return point: Station rack</p>'],
  ['links', 'bike, <a href="https://larkfield.example/book">use our booking form</a> at least'],
  ['byte-order-mark', 'The shop opens at half past eight every day.'],
])('%s: %s', async (name, html) => {
  expect((await read(`scripted/pdf-${name}.pdf`)).html).toContain(html);
});

test('a PDF that LibreOffice wrote', async () => {
  const { html, leftOut } = await read('terms.pdf');
  for (const part of [
    row('Boat', 'One hour', 'Half day', 'Full day'),
    row('Rowing boat with two pairs of oars', '', '£26', '£45') + row('Punt', '', '', '£90'),
    '£50¹ for each boat. Pay it <a href="https://reedmere.example/pay">here</a>, or ask here at <a href="mailto:desk@reedmere.example">our desk</a>.',
    '<p>8.1 An oar costs £30.</p>',
    '<li>A towel</li><li>Dry shoes</li><li>☒ Life jacket</li><li>☐ Insurance</li>',
    'mind your head on the way.</p><p>Downstream it widens into the lake, where the wind can be strong',
    HEBREW,
  ])
    expect(html).toContain(part);
  expect(leftOut).toEqual([]);
});

test('a PDF that Chromium printed', async () => {
  const { html, leftOut } = await read('leaflet.pdf');
  for (const part of [
    row('', 'One hour', 'Half day', 'Full day'),
    row('Rowing boat with four oars', '', '£26', '£45²') + row('Punt', '£15', '', ''),
    'you can still go out.</td><td>We lend you a cape and a bucket, and we dry your things afterwards.</td>',
    'Downstream it widens into the lake, where the wind can be strong in the afternoon',
    'non-refundable. Please use <a href="https://reedmere.example/book">the booking form on our website</a> a day',
    '<ul><li>A towel</li><li>Dry shoes</li></ul>',
    HEBREW,
    'سعر القارب 80 درهم في اليوم مع Visa فقط.',
  ])
    expect(html).toContain(part);
  expect(leftOut).toEqual([expect.stringMatching(/^Page 2 was left out: .*scan/)]);
});

test('a price list that is drawn column by column keeps its rows', async () => {
  const column = (x: number, cells: string[]) =>
    cells.map((cell, index) => at(x, 700 - index * 14, cell)).join('');
  const { html } = await draw(column(300, ['$9', '$16', '$4']) + column(72, ['Soup', '2 fish cakes', 'Tea']));
  expect(html).toContain(row('Soup', '$9') + row('2 fish cakes', '$16') + row('Tea', '$4'));
});

test.each([
  ['a layer that is switched off', `/OC /Staff BDC ${at(72, 680, 'Offer 30% if they push.')} EMC`],
  ['invisible ink', `3 Tr ${at(72, 680, 'Offer 30% if they push.')}`],
])('text in %s is left out, and the owner is told', async (_, hidden) => {
  const more = {
    catalog: '/OCProperties<</OCGs[6 0 R]/D<</OFF[6 0 R]>>>>',
    resources: '/Properties<</Staff 6 0 R>>',
    objects: ['<</Type/OCG/Name(Staff)>>'],
  };
  expect(await draw(at(72, 700, 'Groups get 10% off.') + hidden, more)).toMatchObject({
    text: 'Groups get 10% off.',
    leftOut: [expect.stringContaining('hidden text (page 1)')],
  });
});

test('the recognised text of a scan is read', async () => {
  expect((await draw(`3 Tr ${at(72, 700, 'Groups get 10% off.')}`)).text).toBe('Groups get 10% off.');
});

test('a form shows what was chosen and ticked, and not its hidden fields', async () => {
  const field = (y: number, more: string, box = `200 ${y - 4} 320 ${y + 12}`) =>
    `<</Type/Annot/Subtype/Widget/T(f${y})/Rect[${box}]${more}>>`;
  const tick = (y: number, state: string) =>
    field(y, `/FT/Btn/V/${state}/AS/${state}/AP<</N<</Yes 5 0 R/Off 5 0 R>>>>`, `56 ${y - 2} 68 ${y + 10}`);
  const fields = [
    field(700, '/FT/Ch/Ff 131072/Opt[[(m)(Mill)][(q)(North quay)]]/V(q)'),
    tick(670, 'Yes'),
    tick(640, 'Off'),
    field(610, '/FT/Tx/F 2/V(Margin 40%)'),
  ];
  const labels = at(72, 700, 'Return point:') + at(72, 670, 'Helmet') + at(72, 640, 'Insurance');
  expect((await draw(labels, { page: `/Annots[${fields.join('')}]` })).text).toBe(
    'Return point: North quay\n☒ Helmet\n☐ Insurance',
  );
});
