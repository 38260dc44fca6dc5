import { LIMITS } from '../../../../contract/limits.ts';
import { collapseSpace } from '../plain-text.ts';
import { damaged, passwordProtected, Refusal, tooMuchText, unreadable } from '../refusals.ts';
import { type Line, linesToHtml } from './pdf-layout.ts';

interface Run {
  str: string;
  width: number;
  transform: number[];
  fontName: string;
}

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** A bullet or number, which a wide gap parts from its text. */
const MARKER = /^(?:[^\p{L}\p{N}]|[\d.]{1,5}[.)]|\p{L}[.):])\s*$/u;

function toLines(runs: Run[]): Line[] {
  const lines: Line[] = [];
  for (const { str, width, transform, fontName } of runs) {
    const [, , skew = 0, scale = 0, left = 0, y = 0] = transform;
    const size = Math.hypot(skew, scale);
    const text = str.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'));
    const line = lines.at(-1);
    if (!text.trim()) {
      if (line) line.text += text;
    } else if (line && Math.abs(line.y - y) < Math.max(size, line.size) * 0.6) {
      const gap = left - line.right;
      const isNextCell = gap > size * 1.2 && !MARKER.test(line.text);
      // A footnote's number must not run into the figure before it.
      const isRaised = size < line.size * 0.85 && y > line.y + 1;
      line.text += isNextCell ? '\t' : gap > size * 0.2 ? ' ' : '';
      line.text += isRaised ? text.replace(/\d/g, (digit) => RAISED_DIGITS[Number(digit)] ?? digit) : text;
      if (isNextCell) line.lastCell = left;
      line.right = Math.max(line.right, left + width);
      line.left = Math.min(line.left, left);
      line.size = Math.max(line.size, size);
      if (line.font !== fontName) line.font = '';
    } else lines.push({ text, left, right: left + width, y, size, font: fontName });
  }
  return lines.map((line) => ({ ...line, text: line.text.split('\t').map(collapseSpace).join('\t') }));
}

async function readPages(bytes: Uint8Array): Promise<Line[][]> {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: Line[][] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const lines = toLines(items.filter((item) => 'str' in item));
      length += lines.reduce((sum, line) => sum + line.text.length, 0);
      if (length > LIMITS.cardBytes) throw tooMuchText();
      pages.push(lines);
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

export async function pdfToHtml(bytes: Uint8Array): Promise<string> {
  const pages = await readPages(bytes).catch((error: Error) => {
    if (error instanceof Refusal) throw error;
    throw error.name === 'PasswordException' ? passwordProtected() : damaged('PDF');
  });
  if (pages.every((lines) => lines.length === 0)) {
    throw unreadable(
      'This PDF holds no text, only pictures, as a scan does. Please run text recognition (OCR) on it first.',
    );
  }
  return linesToHtml(pages);
}
