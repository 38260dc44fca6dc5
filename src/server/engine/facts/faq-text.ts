import { escapeHtml } from '../../../contract/escape-html.ts';
import type { FaqFlag } from '../../../contract/faqs.ts';
import { collapseSpace } from '../reading/plain-text.ts';
import { isReworded } from '../text/rewording.ts';
import { readAddress } from '../text/values/contacts.ts';
import type { Fact } from '../text/values/fact.ts';
import { findFacts } from '../text/values/find-facts.ts';
import { isSameFact } from './evidence.ts';
import { readProse } from './prose.ts';
import { readStatements, type Statement } from './statements.ts';

export interface FaqText {
  question: string;
  answer: string | null;
}

interface FlaggedText extends FaqText {
  flags: FaqFlag[];
}

/** A flag holds a fact or, where the doubt is about no single fact, a sentence. */
export function flagText(text: string): string {
  return collapseSpace(text).slice(0, 2000);
}

export function statementsOfFaq({ question, answer }: FaqText): Statement[] {
  return [escapeHtml(question), answer ?? ''].flatMap((html) => readStatements(readProse(html)));
}

function asFact(text: string): Fact | undefined {
  const address = text.startsWith('/') ? readAddress(text) : undefined;
  return address
    ? { ...address, text, start: 0, end: text.length }
    : findFacts(text).find((fact) => fact.text === text);
}

/** How the statements now write what a flag's text says, or undefined if they no longer say it. */
export function findWording(text: string, statements: Statement[]): string | undefined {
  const facts = statements.flatMap((statement) => statement.facts);
  if (facts.some((fact) => flagText(fact.text) === text)) return text;
  const doubted = asFact(text);
  if (doubted) {
    const same = facts.find(
      (fact) => fact.kind === doubted.kind && !fact.passing && isSameFact(fact, doubted),
    );
    return same && flagText(same.text);
  }
  if (collapseSpace(statements.map((statement) => statement.text).join(' ')).includes(text)) return text;
  const sentence = statements.find(
    (statement) => !isReworded(text, statement.text) && sameDigits(text, statement.text),
  );
  return sentence && flagText(sentence.text);
}

function sameDigits(one: string, other: string): boolean {
  return one.replace(/\D/g, '') === other.replace(/\D/g, '');
}

export function uniqueFlags(flags: FaqFlag[]): FaqFlag[] {
  return [...new Map(flags.map((flag) => [`${flag.kind} ${flag.text}`, flag])).values()];
}

/**
 * The flags that outlast an edit, in the new spelling. One goes when the edit removes or corrects what it doubts.
 * An older flag that never named anything in the text can't be settled by editing, and stays.
 */
export function followEdit(before: FlaggedText, after: FlaggedText): FaqFlag[] {
  if (after.answer === null) return [];
  const [old, now] = [statementsOfFaq(before), statementsOfFaq(after)];
  return uniqueFlags(
    after.flags.flatMap((flag) => {
      const text = findWording(flag.text, now);
      if (text) return { ...flag, text };
      return before.flags.some(({ text }) => text === flag.text) && !findWording(flag.text, old) ? flag : [];
    }),
  );
}
