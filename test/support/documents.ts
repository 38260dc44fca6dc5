import { strToU8, type Zippable, zipSync } from 'fflate';

type PdfLine = [text: string, y: number, size?: number];

/** A PDF with one list of lines for each page. */
export function pdfOf(pages: PdfLine[][], trailer = '') {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${4 + index * 2} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>',
    ...pages.flatMap((lines, index) => {
      const stream = lines
        .map(([text, y, size = 10]) => `BT /F1 ${size} Tf 72 ${y} Td (${text}) Tj ET`)
        .join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Contents ${5 + index * 2} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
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
