import type { Piece, Run } from './pieces.ts';

/** What lies on top of a page, as the PDF library gives it. */
export interface Annotation {
  subtype: string;
  rect: [left: number, bottom: number, right: number, top: number];
  annotationFlags: number;
  url?: string;
  overlaidText?: string;
  contentsObj?: { str: string };
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
}

/** The flags "hidden" and "not on screen". */
const UNSHOWN = 2 | 32;
const USUAL_SIZE = 10;

export function isComment({ subtype, contentsObj }: Annotation): boolean {
  return !['Link', 'Widget', 'FreeText', 'Popup'].includes(subtype) && Boolean(contentsObj?.str);
}

function shownValue(field: Annotation): string {
  const { subtype, fieldValue, options = [] } = field;
  if (field.annotationFlags & UNSHOWN || field.password) return '';
  if (subtype === 'FreeText') return field.contentsObj?.str ?? '';
  if (field.checkBox || field.radioButton)
    return fieldValue && fieldValue !== 'Off' && fieldValue === (field.exportValue ?? field.buttonValue)
      ? '☒'
      : '☐';
  return [fieldValue ?? []]
    .flat()
    .map((value) => options.find(({ exportValue }) => exportValue === value)?.displayValue ?? value)
    .join(', ');
}

/** Adds what was filled into a form, as if it had been drawn together with its label. */
export function withValues(runs: Run[], annotations: Annotation[]): Run[] {
  const all = [...runs];
  for (const field of annotations.toSorted((a, b) => a.rect[0] - b.rect[0])) {
    const text = shownValue(field).trim();
    if (!text) continue;
    const [left, bottom, right, top] = field.rect;
    const level = all.filter(({ y, size }) => y + size / 2 > bottom && y < top);
    const [before] = level.filter((run) => run.left < left).sort((a, b) => b.left - a.left || b.y - a.y);
    const neighbour = before ?? level[0] ?? all.findLast(({ y }) => y >= top);
    const size = neighbour?.size ?? USUAL_SIZE;
    const isLabelled = before && /[:：]\s*$/.test(before.text) && !/^[☐☒]$/.test(text);
    const start = isLabelled ? before.right + size / 3 : left;
    const run = {
      text,
      left: start,
      right: start + Math.min(right - left, (text.length * size) / 2),
      y: (before ?? level[0])?.y ?? top - size,
      size,
      font: '',
      angle: 0,
      order: neighbour?.order ?? 0,
    };
    all.splice(neighbour ? all.indexOf(neighbour) + 1 : 0, 0, run);
  }
  return all;
}

/** Where the words under a link stand in a line. If they come twice, the link's place decides. */
function findLinked(piece: Piece, { overlaidText = '', rect }: Annotation): [number, number] | undefined {
  const letters = [...overlaidText.normalize('NFKC').replace(/\s/g, '')].map(
    (letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`,
  );
  const isCovered = rect[0] <= piece.left + piece.size / 2 && rect[2] >= piece.right - piece.size / 2;
  if (letters.length === 0 || letters.length > piece.text.length)
    return isCovered ? [0, piece.text.length] : undefined;
  // Hebrew and Arabic are drawn from their end.
  const words = new RegExp(`${letters.join('\\s?')}|${letters.toReversed().join('\\s?')}`, 'gu');
  const expected = ((rect[0] - piece.left) / (piece.right - piece.left)) * piece.text.length;
  const [nearest] = [...piece.text.matchAll(words)].sort(
    (a, b) => Math.abs(a.index - expected) - Math.abs(b.index - expected),
  );
  return nearest && [nearest.index, nearest.index + nearest[0].length];
}

export function withLinks(piece: Piece, annotations: Annotation[]): Piece {
  const middle = piece.y + piece.size / 4;
  const links = annotations.flatMap((annotation) => {
    const { url, rect } = annotation;
    const touches = middle > rect[1] && middle < rect[3] && piece.left < rect[2] && piece.right > rect[0];
    const found = url && touches && findLinked(piece, annotation);
    return found ? { start: found[0], end: found[1], href: url } : [];
  });
  return { ...piece, links: links.sort((a, b) => a.start - b.start) };
}
