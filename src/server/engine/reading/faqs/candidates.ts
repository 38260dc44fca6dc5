import { textOf } from '../plain-text.ts';
import { isQuestionLine, QUESTION_LABEL } from '../sections.ts';
import { type HtmlElement, isBlock } from '../tree.ts';
import { isToggle } from '../web/hidden.ts';
import { findAll, headingRank, isElement, namesOf, weigh } from '../web/walk.ts';

/** What sets a line apart from the text around it. */
export type Cue = 'toggle' | 'heading' | 'label' | 'bold' | 'plain';

/** A line that may be a question, because it is set apart or asks something. */
export interface Candidate {
  /** The outermost element that holds nothing but this line. */
  node: HtmlElement;
  /** From the page's body down to the node's parent. */
  ancestors: HtmlElement[];
  text: string;
  cue: Cue;
  /** A heading's level. Other lines rank below all headings. */
  rank: number;
  /** The same for the lines that one template made. */
  style: string;
  asks: boolean;
  /** Stands in a part of the page that is called FAQ. */
  inFaq: boolean;
  /** The id of the panel that it opens. */
  opens: string | undefined;
}

const FAQ_TITLE =
  /\bfaqs?\b|frequently asked|(?:common|popular|your|top) questions|questions (?:and|&) answers|\bq ?& ?a\b|häufig\w* (?:gestellte )?fragen|questions fréquentes|foire aux questions|p(?:re|er)guntas fre[cq]uentes|domande frequenti|veelgestelde vragen|よくある|常见问题|常見問題|자주 묻는|الأسئلة الشائعة|частые вопросы/i;
const ASKS =
  /[?？؟]|か。?$|[吗嗎]$|^(?:(?:how|what|why|when|where|which|who) (?:do|does|did|can|is|are|will|should|much|many|long|if|happens)|(?:can|do|should|will|am) (?:i|you|we))\b/i;
const TOGGLE_NAME =
  /question$|(?:accordion|toggle|collaps\w*|faq|spoiler).*(?:title|head|trigger|toggle|button|label|-q$)/;
const NUMBERING = /^(?:\d{1,3}(?:\.\d{1,2})*[.):]\s+|[+−–▸►▶›»]\s*)/;
const NOT_A_HEADING = 7;
const MAX_CHARS = 400;

function opensPanel(node: HtmlElement): boolean {
  const classes = namesOf({ ...node, attributes: { class: node.attributes.class ?? '' } });
  return (
    isToggle(node) || /^(?:dt|button|label)$/.test(node.tag) || classes.some((name) => TOGGLE_NAME.test(name))
  );
}

function onlyLine(node: HtmlElement): string | undefined {
  const { text: size } = weigh(node);
  if (size < 2 || size > MAX_CHARS || /^(?:code|details|dl|dd|[uo]l|table)$/.test(node.tag)) return undefined;
  // A number or a plus sign may stand beside the question in an element of its own.
  const lines = textOf([node])
    .replaceAll('\u200b', '')
    .split('\n')
    .filter((line) => /\p{L}.*\p{L}/u.test(line));
  if (/^(?:summary|dt|button|h\d)$/.test(node.tag))
    return lines.find((line) => /^\P{Ll}.*[?？؟]$/u.test(line) && lines.length > 1) ?? lines.join(' ');
  const holdsAnswer = findAll(node, ({ tag }) => /^(?:details|dd|td|pre)$/.test(tag)).length > 0;
  const holdsSeveral =
    findAll(node, (part) => isToggle(part) && weigh(part).text > 8 && weigh(part).text < size * 0.6).length >
    0;
  return lines.length === 1 && !holdsAnswer && !holdsSeveral ? lines[0] : undefined;
}

function readLine(node: HtmlElement): Omit<Candidate, 'node' | 'ancestors' | 'inFaq'> | undefined {
  const line = onlyLine(node);
  if (!line) return undefined;
  const size = weigh(node).text;
  const wrappers = [node, ...findAll(node, (part) => weigh(part).text >= Math.max(size - 4, size * 0.6))];
  const toggle = wrappers.find(opensPanel);
  const heading = wrappers.find(headingRank);
  const bold = wrappers.find(({ tag }) => tag === 'strong' || tag === 'b');
  const href = wrappers.find(({ tag }) => tag === 'a')?.attributes.href;
  // A linked question belongs to a table of contents or leads to another page.
  if (href && !wrappers.some(isToggle) && !((toggle || heading) && /#|^javascript:/.test(href)))
    return undefined;

  const labelled = QUESTION_LABEL.test(line) && isQuestionLine(line);
  const text = (labelled ? line.replace(QUESTION_LABEL, '') : line)
    .replace(NUMBERING, '')
    .replace(/(?:\s|(?<=[?？]))[+−–▾▼⌄›»¶#]$/, '')
    .trim();
  const cue: Cue =
    (toggle && 'toggle') || (heading && 'heading') || (labelled && 'label') || (bold && 'bold') || 'plain';
  if (cue === 'plain' && !isQuestionLine(text) && !(text.length < 40 && FAQ_TITLE.test(text)))
    return undefined;

  const marked = toggle ?? heading ?? node;
  const firstClass = marked.attributes.class
    ?.trim()
    .split(/\s+/)
    .find((name) => !/active|open|collapsed|first|last/.test(name));
  return {
    text,
    cue,
    rank: headingRank(heading) || NOT_A_HEADING,
    style:
      cue === 'label'
        ? cue
        : `${cue} ${marked.tag} ${firstClass?.replace(/-[\da-f]*\d[\da-f]*$|\d+/g, '') ?? ''}`,
    asks: labelled || ASKS.test(text),
    opens: wrappers.find(({ attributes }) => attributes['aria-controls'])?.attributes['aria-controls'],
  };
}

export function findCandidates(body: HtmlElement): Candidate[] {
  const candidates: Candidate[] = [];
  let faqTitleRank = 0;

  function visit(parent: HtmlElement, above: HtmlElement[], named: boolean): void {
    const ancestors = [...above, parent];
    const inSentence = parent.children.some((child) => !isElement(child) && /\p{L}/u.test(child));
    for (const node of parent.children) {
      if (!isElement(node) || node.tag === 'pre') continue;
      const line = inSentence && !isBlock(node) ? undefined : readLine(node);
      if (!line)
        visit(node, ancestors, named || namesOf(node).some((name) => /(?:^|-)faqs?(?:-|$)/.test(name)));
      else if (FAQ_TITLE.test(line.text) && !line.asks) {
        faqTitleRank = Math.min(faqTitleRank || NOT_A_HEADING, line.rank === NOT_A_HEADING ? 2 : line.rank);
        if (line.cue === 'heading')
          candidates.push({ ...line, node, ancestors, style: 'title', inFaq: false });
      } else {
        if (line.cue === 'heading' && line.rank <= faqTitleRank && !line.asks) faqTitleRank = 0;
        candidates.push({ ...line, node, ancestors, inFaq: named || faqTitleRank > 0 });
      }
    }
  }

  visit(body, [], false);
  return candidates;
}
