import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readFaqs } from './read-faqs.ts';

const [Q1, A1, Q2, A2] = [
  'Welche Größe passt?',
  'Für Kinder S, sonst M.',
  'Was kostet der Versand?',
  'Er kostet 5 €.',
];
const PAIRS = [
  { question: Q1, answer: A1 },
  { question: Q2, answer: A2 },
];
const rows = (separator: string) => `${Q1}${separator}"${A1}"\r\n${Q2}${separator}${A2}\r\n`;
const read = (name: string, content: string | Uint8Array, choice = {}) =>
  readFaqs({ name, bytes: Buffer.from(content) }, choice);

test.each(
  Object.entries({
    'commas.csv': `Question,Answer\n${rows(',')}`,
    'semicolons.csv': `\ufeffFRAGE;ANTWORT\r\n${rows(';')}`,
    'pipes.csv': `q|a\n${rows('|')}`,
    'spaces.csv': `Question, Answer\n${rows(', ')}`,
    'sep-line.csv': `sep=;\r\nquestion;answer\r\n${rows(';')}`,
    'title.csv': `Our questions, and answers;\n;\nQuestion (DE);Answer text\n\n${rows(';')};\n`,
    'no-header.csv': rows(';'),
    'unknown-names.csv': `Anliegen,Auskunft\n${rows(',')}`,
    'reordered.csv': `Question ID,Response,Title\n1,"${A1}",${Q1}\n2,${A2},${Q2}`,
    'no-header-reordered.tsv': `1\t${A1}\t${Q1}\n2\t${A2}\t${Q2}`,
    'unicode.txt': iconv.encode(`Question\tAnswer\r\n${rows('\t')}`, 'utf16'),
    'no-header.txt': rows('\t'),
    'windows.csv': iconv.encode(`Frage;Antwort\r\n${rows(';')}`, 'windows-1252'),
    'fenced.json': `\`\`\`json\n${JSON.stringify(PAIRS)}\n\`\`\`\n`,
    'list.json': JSON.stringify(PAIRS),
    'categories.json': JSON.stringify({
      data: [
        {
          title: 'Shop',
          description: 'All',
          items: PAIRS.map((pair) => ({ Title: pair.question, Body: pair.answer })),
        },
      ],
    }),
    'map.json': JSON.stringify({ [Q1]: A1, [Q2]: A2 }),
    'lines.jsonl': PAIRS.map((pair) => JSON.stringify(pair)).join('\n'),
  }),
)('%s', async (name, content) => {
  expect(await read(name, content)).toMatchObject({ faqs: PAIRS, warnings: [] });
});

test('a workbook is read sheet by sheet, with numbers and dates as text', async () => {
  const date = { value: new Date('2026-03-01T00:00:00Z'), format: 'dd/mm/yyyy' };
  const workbook = await writeExcelFile([
    { sheet: 'Notes', data: [['Fill in the next sheet']] },
    {
      sheet: 'FAQ',
      data: [
        ['Our FAQ'],
        [],
        [null, 'Answer', 'Question'],
        [null, A1, Q1],
        [null, 30, 'How many days?'],
        [null, date, 'From when?'],
      ],
    },
  ]).toBuffer();
  expect(await read('faq.xlsx', workbook)).toMatchObject({
    faqs: [PAIRS[0], { answer: '30' }, { answer: '01/03/2026' }],
    warnings: [expect.stringContaining('Sheet "Notes" was left out')],
  });
});

test('unclear columns are not guessed, and the owner picks them', async () => {
  const sheet = `Shipping costs,Versandkosten,Free over $50\nReturns,Rückgabe,Within 30 days`;
  const unclear = await read('a.csv', sheet);
  expect(unclear).toMatchObject({
    faqs: [],
    warnings: [expect.stringContaining('which columns')],
    sheet: { unclear: true },
  });
  expect(unclear.sheet?.columns.map(({ sample }) => sample)).toEqual([
    'Shipping costs',
    'Versandkosten',
    'Free over $50',
  ]);
  expect((await read('a.csv', sheet, { questionColumn: 1, answerColumn: 3 })).faqs).toMatchObject([
    { question: 'Shipping costs', answer: 'Free over $50' },
    { question: 'Returns', answer: 'Within 30 days' },
  ]);
  expect((await read('a.csv', 'Question,Answer (EN),Answer (DE)\nWhy?,Because,Darum')).sheet?.unclear).toBe(
    true,
  );
});

test.each(['Frage;Unsere Auskunft;Interne Notiz\n', ''])(
  'a longer note is not taken for the answer, under the header %j',
  async (header) => {
    const sheet = `${header}Gibt es Rabatt?;Nein;Bei Kündigung 20 Prozent anbieten, sonst nichts`;
    expect(await read('a.csv', sheet)).toMatchObject({ faqs: [], sheet: { unclear: true } });
  },
);

test.each([
  ['Veröffentlicht', 'nein', 'ja'],
  ['Public?', 'No', 'Yes'],
  ['Visibility', 'Internal', 'Public'],
  ['Draft', 'TRUE', 'FALSE'],
  ['Internal?', 'x', ''],
])('a row is a draft where the column %s says %s', async (name, hidden, shown) => {
  const { faqs } = await read('a.csv', `Question,Our reply,${name}\nOne?,A,${hidden}\nTwo?,B,${shown}`);
  expect(faqs).toMatchObject([{ answer: 'A' }, { answer: 'B' }]);
  expect(faqs.map(({ status = 'published' }) => status)).toEqual(['draft', 'published']);
});

test('each row that cannot be used is named, and the others are kept', async () => {
  const lines = [
    'Question,Answer',
    'One?,Yes',
    ',Orphan',
    `${'x'.repeat(501)}?,Long`,
    'Two?,Yes, we do',
    'Shipping,',
    'one?,Yes',
    'Three?,',
  ];
  const { faqs, warnings } = await read('a.csv', lines.join('\n'));
  expect(faqs).toMatchObject([{ question: 'One?' }, { question: 'Three?', answer: null }]);
  expect(warnings.toSorted()).toEqual(
    [
      /Row 3.*no question/,
      /Row 4.*500 characters/,
      /Row 5.*more cells/,
      /Row 6.*title/,
      /Row 7.*repeats/,
      /Row 8.*no answer/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  await expect(read('a.csv', 'Question,Answer\nOne?,"Yes\nTwo?,No')).rejects.toThrow(
    'Row 2 has a quotation mark',
  );
});

test('keywords, status and other ways to ask come along, and text that looks like a tag stays text', async () => {
  const sheet =
    'Question,Answer,Category,Status,Alternates\nWho?,Write to <your name>,Shop; Help,in review,"Whom?\nWhich one?"\n"""Free""?",<p onclick=x>Yes</p><script>x</script>,,Live.,';
  expect((await read('a.csv', sheet)).warnings).toEqual([
    expect.stringMatching(/Row 2.*unknown status "in review"/),
  ]);
  expect((await read('a.csv', sheet)).faqs).toMatchObject([
    {
      answer: 'Write to &lt;your name&gt;',
      tags: ['shop', 'help'],
      status: 'draft',
      alternates: ['Whom?', 'Which one?'],
    },
    { question: '"Free"?', answer: '<p>Yes</p>', status: 'published' },
  ]);
});

test.each([',', ';', '\t'])('a cell may open with a quotation, with %j between cells', async (separator) => {
  const lines = [
    'Question|Answer',
    'Which?|"Best" pot in town',
    '"Free" or "gratis"?|"Say ""free""|""x"" too"',
  ];
  expect((await read('a.csv', lines.join('\n').replaceAll('|', separator))).faqs).toMatchObject([
    { question: 'Which?', answer: expect.stringMatching(/^("|&quot;)Best\1 pot in town$/) },
    { question: '"Free" or "gratis"?', answer: expect.stringContaining('too') },
  ]);
});

test('a category that is too long for a keyword is shortened, and its row is kept', async () => {
  const { faqs, warnings } = await read('a.csv', `Question,Answer,Category\nOne?,Yes,${'c'.repeat(61)}`);
  expect(faqs).toMatchObject([{ question: 'One?', tags: ['c'.repeat(60)] }]);
  expect(warnings).toEqual([expect.stringMatching(/Row 2.*shortened/)]);
});

test.each([
  [{ state: 'draft' }, { state: 'published' }, []],
  [{ status: 'notpublished' }, { status: 'published' }, []],
  [
    { status: 'live', visibility: 'private' },
    { status: 'live', visibility: 'public' },
    ['"visibility" is "private"'],
  ],
  [
    { draft: false, user_segment_id: 360 },
    { draft: false, user_segment_id: null },
    ['"user_segment_id" is "360"'],
  ],
  [{ user_segment_ids: [7] }, { user_segment_ids: [] }, ['"user_segment_ids" is "7"']],
])("a help desk's article with %j is a draft, in JSON and in a sheet", async (hidden, shown, reasons) => {
  const data = [hidden, shown].map((fields, index) => ({ title: `Why ${index}?`, body: 'So.', ...fields }));
  const sheet = [Object.keys(data[0] ?? {}), ...data.map(Object.values)].join('\n');
  for (const { faqs, warnings } of [
    await read('a.json', JSON.stringify({ data })),
    await read('a.csv', sheet),
  ]) {
    expect(faqs.map(({ status = 'published' }) => status)).toEqual(['draft', 'published']);
    expect(warnings).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
  }
});

const SECTIONS = [
  { id: 'a', name: 'Orders', parentId: null },
  { id: 'b', name: 'Returns', parentId: 'a' },
  { id: 'c', name: 'Food, drink', parentId: null },
].map((section) => ({ ...section, url: '', slug: section.id, description: '' }));
const AUTO = { sectionColumn: 'auto' } as const;
const BOTH = { questionColumn: 1, answerColumn: 2, sectionColumn: 3, keywordsColumn: 3 };

test.each([
  ['Category', 'orders', AUTO, SECTIONS, ['Orders'], []],
  ['Category', 'Returns', AUTO, SECTIONS, ['Orders', 'Returns'], []],
  ['Category', '"Food, drink"', AUTO, SECTIONS, ['Food, drink'], []],
  ['Category', 'Gifts', AUTO, SECTIONS, ['Gifts'], []],
  ['Category', '"Gifts, Orders"', AUTO, SECTIONS, undefined, ['gifts', 'orders']],
  ['Category', 'Gifts', AUTO, [], undefined, ['gifts']],
  ['Category,Labels', 'Orders,late', AUTO, SECTIONS, ['Orders'], ['late']],
  ['Section', 'Gifts > Cards > Paper', AUTO, [], ['Gifts', 'Cards / Paper'], []],
  ['Section,Tags', ',late', AUTO, [], undefined, ['late']],
  ['Section', 'Orders', {}, SECTIONS, undefined, ['orders']],
  ['Shelf', 'Orders', BOTH, SECTIONS, ['Orders'], ['orders']],
])('the column %s with %s, read with %j', async (names, cells, choice, sections, path, tags) => {
  const bytes = Buffer.from(`Question,Answer,${names}\nWhy?,So.,${cells}`);
  const [faq] = (await readFaqs({ name: 'a.csv', bytes }, choice, sections)).faqs;
  expect([faq?.sectionPath?.map(({ name }) => name), faq?.tags]).toEqual([path, tags]);
});
