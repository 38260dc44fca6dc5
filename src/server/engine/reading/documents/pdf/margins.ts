import type { LeftOut } from '../../left-out.ts';
import { type Piece, toRows } from './pieces.ts';

const PAGE_NUMBER =
  /^[\s|[(–—-]*(?:(?:page|seite|página|第)\s?)?\d{1,4}(?:\s?(?:\/|of|von|de|sur)\s?\d{1,4})?[\s|\]).页–—-]*$/i;

function textOf(row: Piece[]): string {
  return row.map(({ text }) => text).join(' ');
}

function keyOf(row: Piece[]): string {
  return `${Math.round(row[0]?.y ?? 0)} ${textOf(row).replace(/\d+/g, '0')}`;
}

/** A page's first and last row, if they stand apart from the rest. */
function edgesOf(pieces: Piece[]): Piece[][] {
  const rows = toRows(pieces.filter(({ angle }) => angle === 0));
  return [rows.slice(0, 2), rows.slice(-2).reverse()].flatMap((pair) => {
    const [edge, inner] = pair.map(([piece]) => piece);
    return edge && inner && Math.abs(edge.y - inner.y) > edge.size * 2 ? pair.slice(0, 1) : [];
  });
}

/** Drops page numbers, and the lines that stand at the top or foot of most pages. */
export function withoutMargins(pages: Piece[][]): { pages: Piece[][]; leftOut: LeftOut[] } {
  const edges = pages.flatMap(edgesOf);
  const counts = new Map<string, number>();
  for (const edge of edges) counts.set(keyOf(edge), (counts.get(keyOf(edge)) ?? 0) + 1);
  const numbers = edges.filter((edge) => PAGE_NUMBER.test(textOf(edge)));
  const running = edges.filter(
    (edge) =>
      !PAGE_NUMBER.test(textOf(edge)) && (counts.get(keyOf(edge)) ?? 0) > Math.max(2, pages.length / 2),
  );
  const dropped = new Set([...numbers, ...running].flat());
  return {
    pages: pages.map((pieces) => pieces.filter((piece) => !dropped.has(piece))),
    leftOut: [...new Set(running.map(keyOf))].map(() => ({ kind: 'pageMargin' })),
  };
}
