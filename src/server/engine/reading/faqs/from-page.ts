import { remembered } from '../../remembered.ts';
import { hasContent, splitLines } from '../blocks.ts';
import { cutAt } from '../cut.ts';
import { htmlToText, textOf } from '../plain-text.ts';
import { ANSWER_LABEL } from '../sections.ts';
import { element, type HtmlElement, type HtmlNode, rawText, toHtml } from '../tree.ts';
import { withoutFrame } from '../web/furniture.ts';
import type { WebPage } from '../web/page.ts';
import { tidy } from '../web/tidy.ts';
import { findAll, headingRank, isElement, lineOf, weigh, without } from '../web/walk.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { chooseQuestions, chooseTopics } from './choose.ts';
import { type Findings, type FoundFaq, questionKey } from './found.ts';
import { freeQuestions, freeUnmarkedQuestions } from './free-questions.ts';
import { declaredFaqs } from './structured-data.ts';

const GROUP_TITLE = /^\p{L}+(?: [\p{L}&]+){0,2}$/u;

const positions = remembered(
  (parent: HtmlElement) => new Map(parent.children.map((child, index) => [child, index])),
);

/** Gives what follows a question, up to the next one or the end of its section. */
function answerFinder(
  body: HtmlElement,
  all: Candidate[],
  questions: Candidate[],
): (question: Candidate) => HtmlNode[] {
  const held = new Map<HtmlNode, number>();
  for (const { node, ancestors } of questions) {
    for (const holder of [...ancestors, node]) held.set(holder, (held.get(holder) ?? 0) + 1);
  }
  const lines = new Map<HtmlNode, Candidate>(all.map((candidate) => [candidate.node, candidate]));
  const panels = new Map(
    findAll(body, ({ attributes }) => 'id' in attributes).map((node) => [node.attributes.id, node]),
  );

  /** A few bold words between a finished answer and the next question, such as "Returns". */
  function headsNextGroup({ cue, text }: Candidate, answer: HtmlNode[], after: HtmlNode[]): boolean {
    return (
      cue === 'bold' &&
      GROUP_TITLE.test(text) &&
      held.has(after.find(isElement) ?? '') &&
      /[.!。]$/.test(textOf(answer))
    );
  }

  function following(question: Candidate, node: HtmlElement, parent: HtmlElement): HtmlNode[] {
    const nodes: HtmlNode[] = [];
    const hasOwnBox = held.get(parent) === 1 && question.cue === 'toggle' && parent.tag !== 'dl';
    for (let index = (positions(parent).get(node) ?? 0) + 1; index < parent.children.length; index++) {
      const next = parent.children[index] as HtmlNode;
      const line = lines.get(next);
      const rank = headingRank(next) || (line?.cue === 'heading' ? line.rank : 0);
      const isPeer = line?.style === question.style && (line.cue === 'toggle' || line.cue === 'heading');
      if (line && headsNextGroup(line, nodes, parent.children.slice(index + 1, index + 3))) break;
      if (held.has(next) || (!hasOwnBox && (isPeer || (rank > 0 && rank <= question.rank)))) break;
      nodes.push(next);
      const isPanel =
        isElement(next) && next.tag === 'div' && question.cue === 'toggle' && weigh(next).text > 0;
      if (isPanel && !hasOwnBox) break;
    }
    return nodes;
  }

  return (question) => {
    const panel = panels.get(question.opens);
    if (panel && !held.has(panel) && hasContent([panel])) return [panel];
    let { node } = question;
    for (const parent of question.ancestors.slice(-3).reverse()) {
      const nodes = following(question, node, parent);
      if (hasContent(nodes) || held.get(parent) !== 1 || parent.tag === 'details') return nodes;
      node = parent;
    }
    return [];
  };
}

function labelOf(line: HtmlElement): string | undefined {
  const text = rawText([line]);
  return (ANSWER_LABEL.exec(text) ?? /^A\d{0,3}[.)]\s+/.exec(text))?.[0];
}

function toFaq({ text, cue }: Candidate, nodes: HtmlNode[], { base }: WebPage): FoundFaq {
  const content = without(element('div', nodes), ({ tag }) => tag === 'button' || tag === 'form');
  const blocks = tidy(content.children, { base, media: true });
  // After "Q:", everything up to "A:" is the question, though it may run over several sentences and lines.
  const lines = blocks.slice(0, 4).flatMap((block) => (block.tag === 'p' ? splitLines(block) : [block]));
  const labelled = lines.slice(0, cue === 'label' ? 4 : 1).find(labelOf);
  if (!labelled) return { question: text, answer: toHtml(blocks) };
  const answerStart = rawText(blocks).indexOf(rawText([labelled])) + (labelOf(labelled)?.length ?? 0);
  return {
    question: [text, ...lines.slice(0, lines.indexOf(labelled)).map(lineOf)].join(' '),
    answer: toHtml(tidy(cutAt(blocks, [answerStart])[1] ?? [], { media: true })),
  };
}

/** A page's own wording has the links and lists that its structured data often lacks. */
function richer(declared: FoundFaq, shown: FoundFaq | undefined): FoundFaq {
  if (!shown) return declared;
  const [short = '', full = ''] = [declared, shown].map(({ answer }) =>
    htmlToText(answer).replace(/\s/g, ''),
  );
  const isSame =
    full.startsWith(short.slice(0, 30)) &&
    full.length >= short.length * 0.9 &&
    full.length < short.length * 1.3;
  return !short || isSame ? shown : declared;
}

/** Where a document sets its questions apart, one that opens a paragraph belongs to an answer. */
function documentBody(page: WebPage): HtmlElement {
  const body = freeQuestions(page.body);
  const countIn = (root: HtmlElement): number => findCandidates(root).filter(({ asks }) => asks).length;
  if (countIn(body) > 0) return body;
  const freed = freeUnmarkedQuestions(body);
  return countIn(freed) > 1 ? freed : body;
}

/** `isDocument` is for a file that has no menus or slogans around its text. */
export function faqsFromPage(page: WebPage, isDocument: boolean): Findings {
  const declared = new Map(declaredFaqs(page).map((faq) => [questionKey(faq.question), faq]));
  const body = isDocument ? documentBody(page) : freeQuestions(withoutFrame(page.body));
  const candidates = findCandidates(body);
  const asked = chooseQuestions(
    candidates,
    isDocument,
    declared.size > 0 ? (text) => declared.has(questionKey(text)) : undefined,
  );
  const questions = asked.length > 0 || declared.size > 0 ? asked : chooseTopics(candidates, isDocument);

  const answerTo = answerFinder(body, candidates, questions);
  const shown = questions.flatMap((question) => {
    const faq = toFaq(question, answerTo(question), page);
    // A heading with nothing under it is a title, while a toggle's answer may be one that a script would load.
    const isTitle = !faq.answer && question.cue !== 'label' && (question.cue !== 'toggle' || !question.asks);
    return isTitle ? [] : [faq];
  });

  const answered = new Map(
    shown.filter(({ answer }) => answer).map((faq) => [questionKey(faq.question), faq]),
  );
  const found = [
    ...[...declared].map(([key, faq]) => richer(faq, answered.get(key))),
    ...shown.filter(
      ({ question, answer }) =>
        !declared.has(questionKey(question)) && (answer || !answered.has(questionKey(question))),
    ),
  ];
  const guessed = questions !== asked && found.length > 0;
  return {
    found,
    warnings: guessed ? ['No heading here asks a question, so each heading was taken as one.'] : [],
  };
}
