import { escapeHtml } from '../../../contract/escape-html.ts';
import { gatherEvidence, isBacked, isSameFact } from '../facts/evidence.ts';
import { type FaqText, flagText } from '../facts/faq-text.ts';
import { type Prose, readProse } from '../facts/prose.ts';
import { type PlacedStatement, readStatements, type Statement, withoutFacts } from '../facts/statements.ts';
import { hasContent } from '../reading/blocks.ts';
import { textOf } from '../reading/plain-text.ts';
import { type HtmlNode, toHtml, withChildren } from '../reading/tree.ts';
import { countNegations, isReworded } from '../text/rewording.ts';
import { overlap, termSet } from '../text/term-sets.ts';
import type { Fact, Span } from '../text/values/fact.ts';
import { saysOtherwise } from './card-change.ts';
import { verdictOf } from './contradictions.ts';
import { type Finding, isSure } from './finding.ts';
import { lostFacts } from './lost-facts.ts';
import { subjectTerms } from './subject.ts';

interface Edit extends Span {
  text: string;
  /** The text is the new address of the link in this place. */
  isAddress?: boolean;
  isWholeSentence?: boolean;
}

/** The sentence that a finding is about, which the owner may have touched up since. */
export function locate<T extends Statement>(statements: T[], { said }: Finding): T | undefined {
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

function isTurned({ before, after }: Finding): boolean {
  return after !== null && countNegations(before.text) !== countNegations(after.text);
}

/** Where "Standard costs $5" became "Express costs $12", the new value is not that of the old thing. */
function hasOtherSubject({ before, after }: Finding, faqText: string): boolean {
  const [kept, used] = [termSet(after?.text ?? ''), termSet(faqText)];
  return [...subjectTerms(withoutFacts(before))].some((term) => !kept.has(term) && used.has(term));
}

function saysMore({ facts }: Statement, source: Statement): boolean {
  const evidence = gatherEvidence(source.facts);
  return facts.some((fact) => !fact.passing && !isBacked(fact, evidence));
}

function editFor(sentence: PlacedStatement, finding: Finding, mayReplace: boolean): Edit | undefined {
  const { before, after } = finding;
  const swap = swapFact(sentence, finding);
  const isCopy = !isReworded(before.text, sentence.text);
  if (swap?.isAddress || !isSure(finding)) return swap;
  const needsWording =
    saysOtherwise(before, after) && (isCopy || isTurned(finding) || hasOtherSubject(finding, sentence.text));
  if (swap && !needsWording) return swap;
  // The owner's own sentence may say more than the card's, so only a copy is dropped without a replacement.
  if (!mayReplace) return swap;
  if (!isCopy && (!after || saysMore(sentence, before))) return undefined;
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
  // A "Yes." that is left standing would say the opposite of the sentence after it.
  const keepsVerdict = findings.some(isTurned) && verdictOf(textOf(answered.nodes)) !== undefined;
  return isWhole && !keepsVerdict && hasContent(answered.nodes)
    ? { question: textOf(asked.nodes), answer: toHtml(answered.nodes) }
    : null;
}
