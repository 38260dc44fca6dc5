import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { docxOf, officeFile, paragraph } from '../../../../../../test/support/documents.ts';
import { readDocument } from '../document.ts';

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const M = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"';
const run = (text: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;

function read(body: string, parts: Record<string, string> = {}) {
  const files = Object.entries(parts).map(([name, xml]) => [
    `word/${name}.xml`,
    strToU8(`<w:${name} ${W}>${xml}</w:${name}>`),
  ]);
  return readDocument({ name: 'a.docx', bytes: docxOf(body, Object.fromEntries(files)) });
}

test.each([
  ['hidden-text', '<p>Groups of six or more get 10% off.</p>'],
  ['check-boxes', '<p>☒ Lock</p><p>☐ Theft insurance</p>'],
  ['list-start', '<ol start="7"><li>Bikes are due back by six.</li><li>A lost key'],
  ['list-continued', '<ol start="3"><li>Post the key'],
  ['equation', 'The fee is 4×hours+2 pounds.'],
])('%s: %s', async (name, html) => {
  expect((await readDocument(officeFile(`scripted/word-${name}.docx`))).html).toContain(html);
});

test('a Word file that LibreOffice wrote', async () => {
  const { html, leftOut } = await readDocument(officeFile('terms.docx'));
  for (const part of [
    '£50¹ for each boat. Pay it <a href="https://reedmere.example/pay">here</a>',
    '<ol start="7"><li>Boats are due back by six.</li><li>Losses are charged.</li></ol><p>8.1 An oar costs £30.</p>',
    '<ol type="a"><li>Bow first.</li><li>Then the stern.</li></ol>',
    '<ol start="3"><li>Ring the bell.</li></ol><p>To leave again:</p><ol><li>Untie.</li></ol>',
    '<p>☒ Life jacket</p><p>☐ Insurance</p>',
    'The late fee is (h^2+1)/4 pounds.',
  ])
    expect(html).toContain(part);
  expect(html).not.toContain('Secret');
  expect(leftOut).toEqual([expect.stringContaining('hidden text')]);
});

test('a style hides through those that are based on it, unless a run says otherwise', async () => {
  const styles =
    '<w:style w:type="paragraph" w:styleId="Staff"><w:rPr><w:vanish/></w:rPr></w:style>' +
    '<w:style w:type="paragraph" w:styleId="Manager"><w:basedOn w:val="Staff"/></w:style>';
  const mixed = `<w:p><w:pPr><w:pStyle w:val="Manager"/></w:pPr>${run('Secret')}${run('Shown', '<w:vanish w:val="0"/>')}</w:p>`;
  expect((await read(paragraph('Secret', 'Manager') + mixed, { styles })).text).toBe('Shown');
});

test('hidden text in a footnote, deleted text and comments stay out', async () => {
  const footnotes = `<w:footnote w:id="2"><w:p>${run('Per day.')}${run('Secret', '<w:vanish/>')}</w:p></w:footnote>`;
  const marks = '<w:r><w:footnoteReference w:id="2"/></w:r><w:r><w:commentReference w:id="1"/></w:r>';
  expect(
    await read(`<w:p>${run('£5')}<w:del>${run('0')}</w:del>${marks}</w:p>`, { footnotes }),
  ).toMatchObject({
    text: '£5[1]\nPer day.',
    leftOut: [expect.stringContaining('hidden text'), expect.stringContaining('1 comment')],
  });
});

test("a field's result is kept", async () => {
  const field = `<w:fldSimple w:instr="DOCPROPERTY Price">${run('£18')}</w:fldSimple>`;
  expect((await read(`<w:p>${run('A day costs ')}${field}</w:p>`)).text).toBe('A day costs £18');
});

test('lists of one definition count on until one starts again, and a hidden item has no number', async () => {
  const list = (id: number, more = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${more}</w:num>`;
  const numbering =
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="upperRoman"/><w:lvlText w:val="Part %1"/></w:lvl></w:abstractNum>' +
    list(1) +
    list(2) +
    list(3, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>');
  const item = (id: number, hidden = '') =>
    `<w:p><w:pPr><w:numPr><w:numId w:val="${id}"/></w:numPr><w:rPr>${hidden}</w:rPr></w:pPr>${run('x', hidden)}</w:p>`;
  const { text } = await read(item(1) + item(1, '<w:vanish/>') + item(2) + item(3) + item(3), { numbering });
  expect(text).toBe('Part I x\nPart II x\nPart IX x\nPart X x');
});

const term = (text: string) => `<m:r><m:t>${text}</m:t></m:r>`;
const half = `<m:f><m:num>${term('1')}</m:num><m:den>${term('2')}</m:den></m:f>`;
test.each([
  ['3 1/2', term('3') + half],
  ['(1/2)x', half + term('x')],
  ['2^(n+1)', `<m:sSup><m:e>${term('2')}</m:e><m:sup>${term('n+1')}</m:sup></m:sSup>`],
  ['√(a+b)', `<m:rad><m:deg/><m:e>${term('a+b')}</m:e></m:rad>`],
])('the equation %s keeps its meaning', async (text, math) => {
  expect((await read(`<w:p><m:oMathPara ${M}><m:oMath>${math}</m:oMath></m:oMathPara></w:p>`)).text).toBe(
    text,
  );
});
