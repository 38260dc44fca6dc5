import { escapeHtml } from '../../../contract/escape-html.ts';
import { isSameFact } from '../facts/evidence.ts';
import { type FaqText, flagText } from '../facts/faq-text.ts';
import { type Prose, readProse } from '../facts/prose.ts';
import { type PlacedStatement, readStatements } from '../facts/statements.ts';
import { hasContent } from '../reading/blocks.ts';
import { textOf } from '../reading/plain-text.ts';
import { type HtmlNode, toHtml, withChildren } from '../reading/tree.ts';
import { isReworded } from '../text/rewording.ts';
import { overlap, termSet } from '../text/term-sets.ts';
import type { Fact, Span } from '../text/values/fact.ts';
import { saysOtherwise } from './find-stale.ts';
import type { Finding } from './finding.ts';
import { lostFacts } from './lost-facts.ts';

interface Edit extends Span {
  text: string;
  /** The text is the new address of the link in this place. */
  isAddress?: boolean;
  isWholeSentence?: boolean;
}

/** The sentence that a finding is about, which the owner may have touched up since. */
function locate(statements: PlacedStatement[], { said }: Finding): PlacedStatement | undefined {
  const terms = termSet(said);
  return (
    statements.find(({ text }) => text === said) ??
    statements.find(({ text }) => overlap(terms, termSet(text)) >= 0.75)
  );
}

/** "A 30-day trial" becomes "a 14-day trial", not "a 14 days trial". */
function inStyleOf(said: Fact, heir: Fact): string {
  const [, count, unit] = /^([\d.,]+|[a-z-]+)[ -]([a-z ]+?)s?$/i.exec(heir.text) ?? [];
  if (!count || !unit || heir.kind !== 'quantity' || !/(?:minute|hour|day|week|month|year)$/i.test(unit))
    return heir.text;
  if (/-[a-z]+(?<!s)$/i.test(said.text)) return `${count}-${unit}`;
  return `${count} ${unit}${/^(?:1|one|an?)$/i.test(count) ? '' : 's'}`;
}

function swapFact(sentence: PlacedStatement, { text, before, after, fact }: Finding): Edit | undefined {
  const stated = fact && before.facts[fact.stated];
  const heir = stated && after && lostFacts(before, after).get(stated);
  const said = [sentence.facts[fact?.said ?? -1], ...sentence.facts].find(
    (own) => own && flagText(own.text) === text,
  );
  // An answer that gives only a part of the fact, such as one end of a range, can't take the whole new one.
  if (!heir || !said || (said.claims.length !== stated.claims.length && !isSameFact(said, stated)))
    return undefined;
  if (heir.details?.period !== stated.details?.period || heir.details?.zone !== stated.details?.zone)
    return undefined;
  const span = { start: sentence.start + said.start, end: sentence.start + said.end };
  if (!said.href) return { ...span, text: inStyleOf(said, heir) };
  const scheme = { email: 'mailto:', phone: 'tel:' }[heir.kind as string] ?? '';
  const typed = heir.kind === 'phone' ? heir.text.replace(/[^\d+]/g, '') : heir.text;
  return { ...span, text: heir.href ?? scheme + typed, isAddress: true };
}

function editFor(sentence: PlacedStatement, finding: Finding, mayReplace: boolean): Edit | undefined {
  const { before, after } = finding;
  const swap = swapFact(sentence, finding);
  const isCopy = !isReworded(before.text, sentence.text);
  if (swap && !(isCopy && saysOtherwise(before, after) && !swap.isAddress)) return swap;
  // The owner's own sentence may say more than the card's, so only a copy is dropped without a replacement.
  if (!mayReplace || (!after && !isCopy)) return swap;
  const end = sentence.start + sentence.text.length;
  return {
    start: sentence.start,
    end: after ? end : sentence.end,
    text: after?.text ?? '',
    isWholeSentence: true,
  };
}

function apply(prose: Prose, { start, end, text, isAddress }: Edit): void {
  if (isAddress) {
    const link = prose.links.find((link) => link.end === end);
    if (link) link.element.attributes.href = text;
    return;
  }
  const touched = prose.pieces.filter((piece) => piece.start < end && piece.end > start);
  for (const piece of touched) {
    const old = piece.siblings[piece.index] as string;
    const head = old.slice(0, Math.max(0, start - piece.start));
    piece.siblings[piece.index] = head + (piece === touched[0] ? text : '') + old.slice(end - piece.start);
  }
}

/** Replaces no more of a sentence than has changed, so that its links and emphasis stay. */
function narrowed(edit: Edit, prose: Prose): Edit {
  if (!edit.isWholeSentence || !edit.text) return edit;
  const [old, now] = [prose.text.slice(edit.start, edit.end).split(' '), edit.text.split(' ')];
  let { start, end } = edit;
  for (; old.length > 1 && now.length > 1 && old[0] === now[0]; now.shift())
    start += (old.shift()?.length ?? 0) + 1;
  for (; old.length > 1 && now.length > 1 && old.at(-1) === now.at(-1); now.pop())
    end -= (old.pop()?.length ?? 0) + 1;
  return { start, end, text: now.join(' ') };
}

function withoutEmptied(nodes: HtmlNode[]): HtmlNode[] {
  return nodes.flatMap((node): HtmlNode[] => {
    if (typeof node === 'string' || node.size === 0) return [node];
    const isCell = node.tag === 'td' || node.tag === 'th';
    return isCell || hasContent(node.children) ? [withChildren(node, withoutEmptied(node.children))] : [];
  });
}

function mend(
  html: string,
  findings: Finding[],
  isAnswer: boolean,
): { nodes: HtmlNode[]; mended: Finding[] } {
  const prose = readProse(html);
  const statements = readStatements(prose);
  const planned = findings.flatMap((finding) => {
    const sentence = locate(statements, finding);
    const edit = sentence && editFor(sentence, finding, isAnswer);
    return edit ? { finding, edit } : [];
  });
  const wider = (a: Edit, b: Edit): number =>
    Number(b.isWholeSentence ?? false) - Number(a.isWholeSentence ?? false);
  const chosen: Edit[] = [];
  for (const edit of planned.map(({ edit }) => edit).sort(wider)) {
    const overlaps = chosen.some(
      (other) => !other.isAddress && other.start < edit.end && other.end > edit.start,
    );
    if (edit.isAddress || !overlaps) chosen.push(edit);
  }
  for (const edit of chosen.sort((a, b) => b.start - a.start)) apply(prose, narrowed(edit, prose));
  return { nodes: withoutEmptied(prose.nodes), mended: planned.map(({ finding }) => finding) };
}

/** The FAQ with the card's new facts and sentences in place of the old, or null if some finding has no such fix. */
export function proposeFix(
  { question, answer }: FaqText,
  findings: Finding[],
): { question: string; answer: string } | null {
  const inQuestion = findings.filter(({ said }) => question.includes(said));
  const asked = mend(escapeHtml(question), inQuestion, false);
  const answered = mend(
    answer ?? '',
    findings.filter((finding) => !asked.mended.includes(finding)),
    true,
  );
  const isWhole = findings.length > 0 && asked.mended.length + answered.mended.length === findings.length;
  return isWhole && hasContent(answered.nodes)
    ? { question: textOf(asked.nodes), answer: toHtml(answered.nodes) }
    : null;
}
