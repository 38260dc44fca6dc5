import { strToU8 } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { docxOf, paragraph, pdfOf } from '../../../../../test/support/documents.ts';
import { shopPage } from '../../../../../test/support/website.ts';
import { readDocument } from './document.ts';

const read = (name: string, content: string | Uint8Array, more = {}) =>
  readDocument({ name, bytes: Buffer.from(content), ...more });
const readPage = (html: string) =>
  read('', html, { url: 'https://shop.example/help/', contentType: 'text/html' });

describe('web pages', () => {
  test('keep headings, lists, tables and absolute links, and lose what surrounds them', async () => {
    const content = `<h2>Prices</h2><ul><li><span>Small</span>: $5</li><li>Large: $9</li></ul>
      <table><tr><th>Zone</th><th>Days</th></tr><tr><td>EU</td><td>3</td></tr></table>
      <div>See our <a href="../returns" onclick="x()">returns</a>.<img src="/a.png"><script>x()</script></div>
      <div class="share-buttons">Share this page</div>`;
    expect(await readPage(shopPage('Shipping', content))).toMatchObject({
      title: 'Shipping',
      html:
        '<h1>Shipping</h1><h2>Prices</h2><ul><li>Small: $5</li><li>Large: $9</li></ul>' +
        '<table><tbody><tr><th>Zone</th><th>Days</th></tr><tr><td>EU</td><td>3</td></tr></tbody></table>' +
        '<p>See our <a href="https://shop.example/returns">returns</a>.</p>',
    });
  });

  const named = (name: string) => `<meta property="og:site_name" content="${name}">`;
  test.each([
    ['Shipping | Acme Shop', named('Acme Shop'), 'Shipping'],
    ['Acme Shop – Shipping', named('Acme Shop'), 'Shipping'],
    ['Shipping - EU - Acme - Fine Teas', named('Acme - Fine Teas'), 'Shipping - EU'],
    ['Shipping | Acme Shop', '<a href="/"><img alt="Acme Shop"></a><h1>How we deliver</h1>', 'Shipping'],
    ['Acme Shop | Shipping', '<h1><a href="https://help.tea-house.co.uk">Acme Shop</a></h1>', 'Shipping'],
    ['Acme Shop | Shipping', '<main><h1>Shipping</h1></main>', 'Shipping'],
    ['Help · Tea House', '', 'Help'],
    ['Help · Returns', '', 'Help · Returns'],
    ['Shipping | Acme Shop', '<h1>Acme Shop</h1>', 'Shipping | Acme Shop'],
    ['Why Acme Shop', named('Acme Shop'), 'Why Acme Shop'],
    ['Acme - Fine Teas', `${named('Acme - Fine Teas')}<a href="/">Acme</a>`, 'Acme - Fine Teas'],
  ])('titled %j with %j are called %j', async (title, html, expected) => {
    const page = `<title>${title}</title>${html}<p>We send parcels daily.</p>`;
    const url = 'https://help.tea-house.co.uk/shipping';
    expect((await read('', page, { url, contentType: 'text/html' })).title).toBe(expected);
  });

  test('keep every plan of a pricing page, also the lines that plans share', async () => {
    const plan = (name: string, price: number) =>
      `<div class="plan"><h3>${name}</h3><span class="a">$${price}</span><span class="b">a month</span><ul><li>Email support</li></ul><a class="btn" href="/buy">Buy now</a></div>`;
    const { text } = await readPage(shopPage('Plans', plan('Basic', 10) + plan('Pro', 30)));
    expect(text).toBe('Plans\nBasic\n$10 a month\nEmail support\nPro\n$30 a month\nEmail support');
  });

  test('keep a folded answer, but not other hidden text', async () => {
    const content =
      '<p>Ask us anything you like.</p><button aria-expanded="false">Do you deliver?</button><div hidden>Yes, daily.</div><p hidden>Sent!</p>';
    expect((await readPage(shopPage('Help', content))).text).toBe(
      'Help\nAsk us anything you like.\nDo you deliver?\nYes, daily.',
    );
  });

  test('lose the boxes that advertise other posts', async () => {
    const post = `<p>${'Water a fern twice a week. '.repeat(20).trim()}</p>`;
    const teaser =
      '<div><h3><a href="/next">Ten plants for dark rooms</a></h3><p>They thrive.</p><p>5 min read</p></div>';
    const content = `${post}<div>${teaser.repeat(3)}</div><div><h2>You may also like</h2><p>Our pots.</p></div>`;
    expect((await readPage(shopPage('Ferns', content))).html).toBe(`<h1>Ferns</h1>${post}`);
  });

  test.each([
    ['a misleading class', '<div class="page sidebar-left"><p>We open at nine.</p></div>'],
    ['a form around everything', '<form><p>We open at nine.</p></form>'],
    ['nothing but a footer', '<footer>We open at nine.</footer>'],
    ['a layout table', '<table><tr><td>We open at nine.</td></tr></table>'],
    [
      'cookies for sale',
      '<p>Our bakery is in the old mill by the river.</p><div class="cookie-box">We open at nine.</div>',
    ],
  ])('with %s keep their text', async (_, html) => {
    expect((await readPage(html)).text).toContain('We open at nine.');
  });

  test('are decoded as the header, a meta tag or their bytes say', async () => {
    const text = '返品は三十日以内にお願いします。送料は当店が負担いたします。';
    const bytes = (head: string) =>
      iconv.encode(`<html><head>${head}</head><body><p>${text}</p>`, 'shift_jis');
    expect((await read('a.html', bytes('<meta charset="Shift_JIS">'))).text).toBe(text);
    expect((await read('', bytes(''), { contentType: 'text/html; charset=Shift_JIS' })).text).toBe(text);
    expect((await read('a.html', bytes(''))).text).toBe(text);
  });
});

describe('files', () => {
  test.each([
    '---\ntitle: "Returns: how"\nlayout: page\n---\n',
    '\ufeff+++\r\ntitle = "Returns: how"\r\n+++\r\n',
    '---\ntitle: Returns: how\n---\n',
  ])('front matter %j gives the title and is not content', async (matter) => {
    expect(await read('a.md', `${matter}Within **30** days.`)).toMatchObject({
      title: 'Returns: how',
      html: '<p>Within <strong>30</strong> days.</p>',
    });
  });

  test.each(['utf8', 'utf16', 'utf16le', 'windows-1252'])('text in %s stays text', async (encoding) => {
    const text = 'The price of the <b> item in the shop is £5, and that is the end of it.';
    expect(
      await read('Our prices.txt', iconv.encode(`${text}\r\n\r\n- One\r\n- Two`, encoding)),
    ).toMatchObject({
      title: 'Our prices',
      html: `<p>${text.replace('<b>', '&lt;b&gt;')}</p><ul><li>One</li><li>Two</li></ul>`,
    });
  });

  test.each([
    ['terminal colour codes', 'a.txt', '\x1b[1mDo you deliver?\x1b[0m', 'Do you deliver?'],
    [
      'wrapped lines',
      'a.txt',
      'The room can be hired in the evenings for up to forty of your\nguests.',
      'The room can be hired in the evenings for up to forty of your guests.',
    ],
    ['lines of hours', 'a.md', 'Monday 9-5\nTuesday 9-7', 'Monday 9-5\nTuesday 9-7'],
  ])('text with %s reads as it was meant', async (_, name, content, text) => {
    expect((await read(name, content)).text).toBe(text);
  });

  test('a price at the foot of a PDF is no page number', async () => {
    expect(
      (
        await read(
          'a.pdf',
          pdfOf([
            [
              ['Gift card', 700],
              ['$25', 600],
            ],
          ]),
        )
      ).text,
    ).toBe('Gift card\n$25');
  });

  test('a Word file keeps its headings', async () => {
    expect(
      await read('a.docx', docxOf(paragraph('Größen', 'Heading1') + paragraph('S bis XL.'))),
    ).toMatchObject({
      title: 'Größen',
      html: '<h1>Größen</h1><p>S bis XL.</p>',
    });
  });

  test('a Word file with a chart is not taken for the workbook inside it', async () => {
    const chart =
      '<w:p><w:r><w:drawing xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" ' +
      'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"><wp:inline><a:graphic><a:graphicData>' +
      '<c:chart xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart"/>' +
      '</a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>';
    const docx = docxOf(paragraph('Sales rose.') + chart + paragraph('Prices did not.'), {
      'word/charts/chart1.xml': strToU8('<chartSpace><v>42</v></chartSpace>'),
      // Word stores the workbook as it is, so the names of its parts show in the file's bytes.
      'word/embeddings/Sheet.xlsx': [await writeExcelFile([['May', 42]]).toBuffer(), { level: 0 }],
    });
    expect(docx.includes('xl/workbook')).toBe(true);
    expect((await read('report.docx', docx)).html).toBe('<p>Sales rose.</p><p>Prices did not.</p>');
  });

  test("a PDF's lines are joined into paragraphs, across hyphens and pages", async () => {
    const pdf = pdfOf([
      [
        ['Returns', 740, 18],
        ['You can send anything back within thirty days of deliv-', 700],
        ['ery, as long as it is unused and in its own packaging.', 688],
        ['Plants are excepted.', 676],
        ['- Keep the receipt', 650],
        ['- Use our label', 638],
        ['We pay the refund to the card that you paid with, and', 610],
        ['1', 40],
      ],
      [
        ['send an email when it is done.', 740],
        ['2', 40],
      ],
    ]);
    expect((await read('a.pdf', pdf)).html).toBe(
      '<h1>Returns</h1><p>You can send anything back within thirty days of delivery, as long as it is unused and in its own packaging. Plants are excepted.</p>' +
        '<ul><li>Keep the receipt</li><li>Use our label</li></ul>' +
        '<p>We pay the refund to the card that you paid with, and send an email when it is done.</p>',
    );
  });
});
