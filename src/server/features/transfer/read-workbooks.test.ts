import { expect, test } from 'vitest';
import { officeFile, xlsxOf } from '../../../../test/support/documents.ts';
import { readFaqs } from './read-faqs.ts';

const answersOf = ({ faqs }) => faqs.map(({ answer }) => answer);
const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (cells: string[], attributes = '') =>
  `<row ${attributes}>${cells.map((cell) => (cell.startsWith('<') ? cell : text(cell))).join('')}</row>`;
const read = (sheet: string, more = {}) => readFaqs({ name: 'a.xlsx', bytes: xlsxOf(sheet, more) });
const HEADER = row(['Question', 'Answer']);
const HELMETS = 'Yes, with every bike.';
const UNTIL_NOON = 'Yes, free until noon on the day before.';

test.each([
  ['hidden-row', [HELMETS, 'Yes, from ten.'], ['Row 3 was left out']],
  ['hidden-column', ['Yes, free with every bike.', 'Yes, from ten.'], ['Column B was left out']],
  ['hidden-sheet', [HELMETS], ['Sheet "Staff" was left out']],
  ['number-formats', ['£18.50', '10%', '54:00', '00420'], []],
  ['merged-cells', [UNTIL_NOON, UNTIL_NOON, HELMETS], []],
  ['cell-link', ['<a href="https://larkfield.example/book">Use our booking form</a>', HELMETS], []],
])('%s', async (name, answers, warnings) => {
  const preview = await readFaqs(officeFile(`scripted/xlsx-${name}.xlsx`));
  expect(answersOf(preview)).toEqual(answers);
  expect(preview.warnings).toEqual(warnings.map((warning) => expect.stringContaining(warning)));
});

test('a workbook that LibreOffice wrote', async () => {
  const preview = await readFaqs(officeFile('questions.xlsx'));
  expect(answersOf(preview)).toEqual([
    '£1,250.50',
    '12.5%',
    '27 March 2027',
    'Yes, until noon.',
    'Yes, until noon.',
    '<a href="https://reedmere.example/book">Use our form</a>',
    '<a href="https://reedmere.example/pay">Pay online</a>',
  ]);
  expect(preview.warnings).toHaveLength(3);
  expect(JSON.stringify(preview)).not.toMatch(/secret/i);
});

test('the owner can pick a hidden column', async () => {
  const preview = await readFaqs(officeFile('questions.xlsx'), { questionColumn: 1, answerColumn: 2 });
  expect(preview.sheet?.columns[1].name).toBe('Answer (hidden)');
  expect(preview.faqs[0].answer).toBe('Secret: an old answer.');
});

test('a hidden header still names the columns, and a hidden status still makes a draft', async () => {
  const { faqs } = await read(
    `<cols><col min="3" max="4" width="0"/></cols>${row(['Answer', 'Question', 'Status', 'Tags'], 'hidden="1"')}${row(['No', 'Dogs', 'Draft', 'pets'])}`,
  );
  expect(faqs).toMatchObject([{ question: 'Dogs', answer: 'No', status: 'draft', tags: [] }]);
});

test('a link formula may have no stored result, and take its address from another cell', async () => {
  const formula = '<c><f>HYPERLINK("https://shop.example/"&amp;C2,"Book ""now""")</f></c>';
  expect(answersOf(await read(HEADER + row(['How?', formula, 'book'])))).toEqual([
    '<a href="https://shop.example/book">Book "now"</a>',
  ]);
});

test('dates follow the calendar of their workbook, and a format that shows nothing gives nothing', async () => {
  const styles =
    '<numFmts><numFmt numFmtId="164" formatCode=";;;"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>';
  const rows =
    row(['When?', '<c s="1"><v>44620</v></c>']) + row(['Code?', '<c s="2" t="str"><v>OARS20</v></c>']);
  const preview = await read(HEADER + rows, { styles, book: '<workbookPr date1904="1"/>' });
  expect(answersOf(preview)).toEqual(['2026-03-01', null]);
});

test('a far cell that is only formatted does not count towards the limit', async () => {
  const far = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
  expect(answersOf(await read(HEADER + row(['Open?', 'Yes']) + far))).toEqual(['Yes']);
});
