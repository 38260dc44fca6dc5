import { hasContent, leadingBold, splitLines, toBlocks } from './blocks.ts';
import { cutAt } from './cut.ts';
import { collapseSpace, textOf } from './plain-text.ts';
import { element, type HtmlElement, type HtmlNode, hasMedia, rawText } from './tree.ts';

export interface Section {
  headings: string[];
  blocks: HtmlElement[];
}

interface Heading {
  level: number;
  text: string;
  block: HtmlElement;
}

export const QUESTION_LABEL =
  /^\s*(?:Q|F|P|Question|Frage|Pregunta|Pergunta|问|問|質問)\s?\d{0,3}\s?[:：]\s*|^\s*Q\d{0,3}[.)]\s+/iu;
export const ANSWER_LABEL =
  /^\s*(?:A|R|Answer|Antwort|Réponse|Respuesta|Resposta|答|回答)\s?\d{0,3}\s?[:：]\s*/iu;
export const QUESTION_END = /[?？؟]$/;

const BOLD_LEVEL = 7;
const QUESTION_LEVEL = 8;
const MAX_HEADING = 300;
const MAX_BOLD_LINE = 80;
const MAX_QUESTION_LINE = 200;

/** Groups blocks under their headings. A heading with nothing beneath it is kept as text. */
export function toSections(nodes: HtmlNode[]): Section[] {
  const sections: Section[] = [];
  const trail: Heading[] = [];
  let blocks: HtmlElement[] = [];
  const close = (nextLevel: number): void => {
    const last = trail.at(-1);
    if (blocks.length === 0 && last && last.level >= nextLevel) {
      trail.pop();
      blocks = [last.block];
    }
    if (blocks.length > 0) sections.push({ headings: trail.map(({ text }) => text), blocks });
    blocks = [];
  };

  const all = toBlocks(nodes).flatMap(separateHeadings);
  const levels = all.map(headingLevel);
  all.forEach((block, index) => {
    const [level = 0, nextLevel = 1] = levels.slice(index, index + 2);
    const isEmphasis = level === BOLD_LEVEL && nextLevel > 0 && nextLevel <= BOLD_LEVEL;
    const isBoldAnswer =
      level === BOLD_LEVEL && blocks.length === 0 && QUESTION_END.test(trail.at(-1)?.text ?? '');
    if (level === 0 || isEmphasis || isBoldAnswer) {
      blocks.push(block);
      return;
    }
    close(level);
    while ((trail.at(-1)?.level ?? 0) >= level) trail.pop();
    trail.push({ level, text: collapseSpace(textOf([block])), block });
  });
  close(0);
  return sections;
}

/** 1 to 6 for real headings, more for lines that act as one, and 0 for everything else. */
function headingLevel(block: HtmlElement): number {
  const isReal = /^h[1-6]$/.test(block.tag);
  if (block.size > MAX_HEADING || !(isReal || block.tag === 'p' || block.tag === 'summary')) return 0;
  const text = textOf([block]);
  if (!text || hasMedia(block.children)) return 0;
  if (isReal) return Number(block.tag[1]);
  if (text.includes('\n') || ANSWER_LABEL.test(text)) return 0;
  if (isQuestionLine(text)) return QUESTION_LEVEL;
  if (block.tag === 'summary') return BOLD_LEVEL;
  const bold = collapseSpace(leadingBold(block.children));
  const isBold = bold !== '' && /^\s?:?$/.test(text.slice(bold.length));
  return isBold && text.length <= MAX_BOLD_LINE && !/[.!。！]$/.test(text) ? BOLD_LEVEL : 0;
}

export function isQuestionLine(text: string): boolean {
  // "F:" and "P:" also label fax and phone numbers.
  if (QUESTION_LABEL.test(text)) return /^Q/i.test(text) || /[?？؟]/.test(text);
  return QUESTION_END.test(text) && text.length <= MAX_QUESTION_LINE && !/\p{L}{3}[.!] |[。！]/u.test(text);
}

/** Frees the headings that share a paragraph with their text, on a line of their own or run in. */
export function separateHeadings(block: HtmlElement): HtmlElement[] {
  if (block.tag !== 'p') return [block];
  const lines = splitLines(block).flatMap(separateRunInQuestion);
  if (!lines.some((line) => headingLevel(line) > 0)) return [block];

  const groups: HtmlNode[][] = [];
  let open = false;
  for (const line of lines) {
    const isText = headingLevel(line) === 0;
    if (open && isText) groups.at(-1)?.push(element('br', []));
    else groups.push([]);
    for (const child of line.children) groups.at(-1)?.push(child);
    open = isText;
  }
  return groups.map((children) => element('p', children, block.attributes));
}

function separateRunInQuestion(line: HtmlElement): HtmlElement[] {
  const raw = rawText(line.children);
  const bold = leadingBold(line.children);
  let end = 0;
  if (QUESTION_END.test(bold.trim())) end = bold.length;
  else if (QUESTION_LABEL.test(raw)) end = raw.search(/[?？؟]/) + 1;
  if (end === 0 || end > MAX_QUESTION_LINE || end >= raw.length) return [line];
  const parts = cutAt(line.children, [end])
    .filter(hasContent)
    .map((children) => element('p', children, line.attributes));
  return parts[0] && headingLevel(parts[0]) === QUESTION_LEVEL ? parts : [line];
}
