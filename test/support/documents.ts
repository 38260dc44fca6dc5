import { readFileSync } from 'node:fs';
import { strToU8, type Zippable, zipSync } from 'fflate';

type PdfLine = [text: string, y: number, size?: number];

/** A PDF with one list of lines for each page. */
export function pdfOf(pages: PdfLine[][], trailer = '') {
  const draw = ([text, y, size = 10]: PdfLine) => `BT /F1 ${size} Tf 72 ${y} Td (${text}) Tj ET`;
  return drawnPdf(
    pages.map((lines) => lines.map(draw).join('\n')),
    { trailer },
  );
}

/** A PDF with these drawing commands on its pages. Further `objects` are numbered on from the last page's. */
export function drawnPdf(
  pages: string[],
  { trailer = '', catalog = '', resources = '', page = '', objects: more = [] as string[] } = {},
) {
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + index * 2} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>',
    ...pages.flatMap((stream, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>${resources}>>${page}/Contents ${5 + index * 2} 0 R>>`,
      `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
    ]),
    ...more,
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${body.length}\n%%EOF`;
  return Buffer.from(body + table + end, 'latin1');
}

export function encryptedPdf() {
  const hash = `<${'ab'.repeat(32)}>`;
  return pdfOf(
    [[['Secret', 700]]],
    `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O ${hash}/U ${hash}>>`,
  );
}

export function paragraph(text: string, style?: string) {
  return `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}<w:r><w:t>${text}</w:t></w:r></w:p>`;
}

export function docxOf(body: string, parts: Zippable = {}) {
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  const xml = `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`;
  return Buffer.from(zipSync({ ...parts, 'word/document.xml': strToU8(xml) }));
}

/** A file that a real program wrote. `remake.sh` says which; those in `scripted/` were written by libraries. */
export function officeFile(name: string) {
  return { name, bytes: readFileSync(new URL(`office-files/${name}`, import.meta.url)) };
}

/** A workbook of one sheet, given as the XML within `worksheet`. */
export function xlsxOf(sheet: string, { styles = '', book = '' } = {}) {
  const relation = (type: string) => `<Relationship Id="${type}" Type="/${type}" Target="${type}.xml"/>`;
  return Buffer.from(
    zipSync({
      'xl/workbook.xml': strToU8(
        `<workbook>${book}<sheets><sheet name="FAQ" r:id="worksheet"/></sheets></workbook>`,
      ),
      'xl/_rels/workbook.xml.rels': strToU8(
        `<Relationships>${relation('worksheet')}${relation('styles')}</Relationships>`,
      ),
      'xl/worksheet.xml': strToU8(`<worksheet>${sheet}</worksheet>`),
      'xl/styles.xml': strToU8(`<styleSheet>${styles}</styleSheet>`),
    }),
  );
}

/** A workbook of FAQs whose rows are filled up with figures to a hundred cells. */
export function workbookOf(cells: number) {
  const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const figures = '<c s="0" t="n"><v>1234567.891</v></c>'.repeat(98);
  const rows = Array.from(
    { length: cells / 100 - 1 },
    (_, row) => `<row>${text(`What is item ${row}?`)}${text('A thing.')}${figures}</row>`,
  );
  return xlsxOf(`<sheetData><row>${text('Question')}${text('Answer')}</row>${rows.join('')}</sheetData>`);
}
