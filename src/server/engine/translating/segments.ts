import { escapeHtml } from '../../../contract/escape-html.ts';
import { type HtmlElement, type HtmlNode, isBlock, toHtml, withChildren } from '../reading/tree.ts';

/** A paragraph, cell or list item. Its links and formatting are numbered marks, so that nobody can alter them. */
export interface Segment {
  /** `Read <1>the terms</1>.<2/>` */
  text: string;
  marks: HtmlElement[];
}

const MARK = /<(\/?)(\d+)(\/?)>/;
const isOpaque = ({ tag, children }: HtmlElement): boolean => tag === 'code' || children.length === 0;

function toSegment(run: HtmlNode[]): Segment {
  const marks: HtmlElement[] = [];
  function write(node: HtmlNode): string {
    if (typeof node === 'string') return toHtml([node]);
    const number = marks.push(node);
    return isOpaque(node) ? `<${number}/>` : `<${number}>${node.children.map(write).join('')}</${number}>`;
  }
  return { text: run.map(write).join(''), marks };
}

/** The same blocks, with each run of words between them replaced. Code stays as it is. */
export function mapSegments(
  nodes: HtmlNode[],
  replace: (segment: Segment) => HtmlNode[] | undefined,
): HtmlNode[] {
  const mapped: HtmlNode[] = [];
  let run: HtmlNode[] = [];
  function endRun(): void {
    const segment = toSegment(run);
    mapped.push(...((/\p{L}/u.test(segment.text) && replace(segment)) || run));
    run = [];
  }
  for (const node of nodes) {
    if (typeof node === 'string' || !(isBlock(node) || node.children.some(isBlock))) run.push(node);
    else {
      endRun();
      mapped.push(node.tag === 'pre' ? node : withChildren(node, mapSegments(node.children, replace)));
    }
  }
  endRun();
  return mapped;
}

const ENTITIES = new Map([...'&<>"\''].map((character) => [escapeHtml(character), character]));

/** A translated segment with its marks put back. Undefined unless each is there once, and properly nested. */
export function restoreMarks({ marks }: Segment, translated: string): HtmlNode[] | undefined {
  const unused = new Set(marks);
  const levels: { mark?: HtmlElement; nodes: HtmlNode[] }[] = [{ nodes: [] }];
  const parts = translated.split(MARK);
  for (let at = 0; at < parts.length; at += 4) {
    const [text = '', closes, number, isEmpty] = parts.slice(at, at + 4);
    levels.at(-1)?.nodes.push(text.replace(/&#?\w+;/g, (entity) => ENTITIES.get(entity) ?? entity));
    if (number === undefined) break;
    const mark = marks[Number(number) - 1];
    if (!mark || isOpaque(mark) !== Boolean(isEmpty)) return undefined;
    if (closes) {
      const level = levels.pop();
      if (level?.mark !== mark) return undefined;
      levels.at(-1)?.nodes.push(withChildren(mark, level.nodes));
    } else if (!unused.delete(mark)) return undefined;
    else if (isEmpty) levels.at(-1)?.nodes.push(mark);
    else levels.push({ mark, nodes: [] });
  }
  return levels.length === 1 && unused.size === 0 ? levels[0]?.nodes : undefined;
}
