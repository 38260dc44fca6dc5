import { cutAt } from '../cut.ts';
import { separateHeadings } from '../sections.ts';
import { element, type HtmlElement, type HtmlNode, isBlock, rawText, tagOf } from '../tree.ts';
import { headingRank, isElement, withChanged } from '../web/walk.ts';

function freeRun(run: HtmlNode[], parent: HtmlElement): HtmlNode[] {
  const isText = run.some((node) => (isElement(node) ? node.tag === 'br' : node.trim()));
  const parts = isText || parent.tag === 'p' ? separateHeadings(element('p', run)) : [];
  const standsAmongBlocks = isText && run.length < parent.children.length;
  if (parts.length > 1 || standsAmongBlocks) return parts;
  return run.map((node) => (isElement(node) ? freeQuestions(node) : node));
}

/** Gives a question a paragraph of its own where it shares one with its answer. */
export function freeQuestions(node: HtmlElement): HtmlElement {
  if (headingRank(node) || /^(?:pre|summary|dt|button)$/.test(node.tag)) return node;
  const runs: HtmlNode[][] = [];
  for (const child of node.children) {
    const run = runs.at(-1);
    if (run && !isBlock(child) && !isBlock(run[0])) run.push(child);
    else runs.push([child]);
  }
  const children = runs.flatMap((run) => {
    const [first] = run;
    if (!isElement(first) || !isBlock(first)) return freeRun(run, node);
    const freed = freeQuestions(first);
    return first.tag === 'p' && freed.children.some((part) => tagOf(part) === 'p') ? freed.children : [freed];
  });
  return withChanged(node, children);
}

const RUN_IN_QUESTION = /^[^.!?。！？؟]{4,200}[?？؟](?=\s*[\p{L}\p{N}\p{Sc}])/u;

/** The same where nothing marks the question: it is the first sentence of a paragraph or list item. */
export function freeUnmarkedQuestions(node: HtmlElement): HtmlElement {
  const isText = (node.tag === 'p' || node.tag === 'li') && !node.children.some(isBlock);
  const end = isText ? RUN_IN_QUESTION.exec(rawText(node.children))?.[0].length : undefined;
  const children = end
    ? cutAt(node.children, [end]).map((part) => element('p', part))
    : node.children.flatMap((child) => {
        if (!isElement(child)) return child;
        const freed = freeUnmarkedQuestions(child);
        return child.tag === 'p' && freed !== child ? freed.children : freed;
      });
  return withChanged(node, children);
}
