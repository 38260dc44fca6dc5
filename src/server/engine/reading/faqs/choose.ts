import { groupBy } from '../../group-by.ts';
import type { HtmlElement } from '../tree.ts';
import type { Candidate, Cue } from './candidates.ts';

/** Questions that a site asks its reader, as opposed to those that it answers. */
const ASKS_THE_READER =
  /^(?:still (?:have|need|got|not|unsure)|ready (?:to|for)|(?:have|got|any) (?:any |more |other |further |a |another )*questions?|questions\?|need (?:more |some )?help\?|(?:was|did you find) this|did(?:n['’]t| not) find|can['’]t find (?:what|the answer|an answer)|want to (?:learn|know) more|(?:noch|weitere) fragen)/i;

function byStyle(candidates: Candidate[]): Candidate[][] {
  return [...groupBy(candidates, ({ style }) => [style]).values()];
}

/** Lines of one style, parted by the nearest element that holds more than one of them. */
function toLists(candidates: Candidate[]): Candidate[][] {
  return byStyle(candidates).flatMap((alike) => {
    const counts = new Map<HtmlElement, number>();
    for (const { ancestors } of alike)
      for (const node of ancestors) counts.set(node, (counts.get(node) ?? 0) + 1);
    const holderOf = ({ ancestors }: Candidate): HtmlElement | undefined =>
      ancestors.findLast((node) => (counts.get(node) ?? 0) > 1);
    return [...groupBy(alike, (candidate) => [holderOf(candidate)]).values()];
  });
}

function asking(list: Candidate[]): Candidate[] {
  return list.filter(({ asks }) => asks);
}

/** The list's questions. Among many that ask, one that does not ("I lost my password") is a question too. */
function questionsIn(list: Candidate[]): Candidate[] {
  const share = asking(list).length / list.length;
  const cue = list[0]?.cue;
  if (cue === 'toggle' && (list.every(({ inFaq }) => inFaq) ? share >= 0.3 : share > 0.5)) {
    return list.filter(({ asks, text, inFaq }) => asks || inFaq || text.includes(' '));
  }
  const between = list.slice(
    list.findIndex(({ asks }) => asks),
    list.findLastIndex(({ asks }) => asks) + 1,
  );
  return between.filter(({ asks, inFaq }) => asks || (inFaq && cue === 'heading' && share >= 0.6));
}

function isFaqList(list: Candidate[]): boolean {
  return asking(list).filter(({ cue, inFaq }) => inFaq || cue !== 'heading').length > 1;
}

function inOrder(candidates: Candidate[], chosen: Candidate[]): Candidate[] {
  const wanted = new Set(chosen);
  return candidates.filter((candidate) => wanted.has(candidate));
}

/**
 * Tells an FAQ's questions from a page's other headings. `isDeclared` knows those that the page names in its
 * structured data. In a document, unlike on a web page, every heading that asks is taken.
 */
export function chooseQuestions(
  candidates: Candidate[],
  isDocument: boolean,
  isDeclared: ((text: string) => boolean) | undefined,
): Candidate[] {
  const lists = toLists(
    candidates.filter(
      ({ text, style, cue }) =>
        style !== 'title' && (cue === 'toggle' || cue === 'label' || !ASKS_THE_READER.test(text)),
    ),
  );
  const withCue = (...cues: Cue[]): Candidate[][] =>
    lists.filter(([first]) => first && cues.includes(first.cue));

  const marked = withCue('toggle', 'label', 'heading');
  const faqStyles = new Set(marked.filter(isFaqList).map(([first]) => first?.style));
  const sure = marked
    .filter(([first]) => faqStyles.has(first?.style))
    .flatMap(questionsIn)
    .filter(({ cue, inFaq }) => inFaq || cue !== 'heading');

  if (isDeclared) {
    const declared = lists.filter(
      (list) => list.filter(({ text }) => isDeclared(text)).length > Math.min(1, asking(list).length / 2),
    );
    return inOrder(candidates, [
      ...declared.flatMap(questionsIn),
      ...sure.filter(({ cue, inFaq }) => inFaq && cue === 'toggle'),
    ]);
  }
  if (sure.length > 0 && !isDocument) return inOrder(candidates, sure);

  // Bold and plain lines that ask are mostly rhetorical, unless nothing else carries the page's questions.
  const [bold, plain] = [asking(withCue('bold').flat()), asking(withCue('plain').flat())];
  const underFaqTitle = [bold, plain]
    .map((lines) => lines.filter(({ inFaq }) => inFaq))
    .find((lines) => lines.length > 1);
  if (underFaqTitle && !isDocument) return inOrder(candidates, underFaqTitle);
  let chosen = marked.flatMap(questionsIn);
  if (bold.length > chosen.length * 2) chosen = [...chosen, ...bold];
  if (chosen.length < 2 && plain.length > chosen.length * 2) chosen = [...chosen, ...plain];
  // One heading that asks, on a page about something else, is a slogan.
  const isSlogan =
    !isDocument &&
    chosen.length === 1 &&
    chosen.every(({ cue, rank, inFaq }) => cue !== 'toggle' && rank > 1 && !inFaq);
  return isSlogan ? [] : inOrder(candidates, chosen);
}

/** For an FAQ in which nothing asks: its toggles, or the headings of its most used level. */
export function chooseTopics(candidates: Candidate[], isDocument: boolean): Candidate[] {
  const topics = candidates.filter(
    ({ cue, inFaq, style }) =>
      style !== 'title' && (isDocument ? cue === 'toggle' || cue === 'heading' : cue === 'toggle' && inFaq),
  );
  const lists = byStyle(topics).filter((list) => list.length > 1);
  return lists.sort((a, b) => b.length - a.length)[0] ?? [];
}
