import type { FaqFlag, FaqSource } from '../../../contract/faqs.ts';
import { findWording, statementsOfFaq } from '../facts/faq-text.ts';
import { align, wordingOf } from './align.ts';
import { type CardChange, type CardVersions, compareCard, requote, saysOtherwise } from './card-change.ts';
import { findStale, type SourcedFaq } from './find-stale.ts';
import { type Finding, isListed, isSure } from './finding.ts';
import { locate } from './fix.ts';
import { lostFacts } from './lost-facts.ts';

export interface CheckedFaq extends SourcedFaq {
  id: number;
  flags: FaqFlag[];
  /** What earlier changes of any card have turned up. */
  findings: Finding[];
}

export interface Recheck {
  id: number;
  findings: Finding[];
  sources: FaqSource[];
  /** The texts of the stale flags that were set for findings. Any others came from outside. */
  explained: string[];
}

/** The findings that the owner has not settled, in the FAQ's present spelling. */
export function openFindings(faq: CheckedFaq): Finding[] {
  const flagged = faq.flags.filter(({ kind }) => kind === 'stale').map(({ text }) => text);
  const statements = flagged.length > 0 || faq.findings.some(isListed) ? statementsOfFaq(faq) : [];
  return faq.findings.flatMap((finding) => {
    if (!isSure(finding)) {
      const sentence = isListed(finding) ? locate(statements, finding) : undefined;
      const text = sentence && findWording(finding.text, [sentence]);
      return text ? { ...finding, text } : [];
    }
    const text = flagged.includes(finding.text) ? finding.text : findWording(finding.text, statements);
    return text && flagged.includes(text) ? { ...finding, text } : [];
  });
}

/** An open finding after a further change of its card, or undefined if the card backs the FAQ again. */
function carryOver(change: CardChange, finding: Finding): Finding | undefined {
  const { before, after: last, fact } = finding;
  const known =
    last && change.old.find((old) => wordingOf(old) === wordingOf(last) && old.heading === last.heading);
  const restored = change.added.find((added) => wordingOf(added) === wordingOf(before));
  const after =
    restored ??
    (known && change.successors.get(known)) ??
    align([before], change.added).successors.get(before);
  const stated = fact && before.facts[fact.stated];
  const isOpen = stated ? lostFacts(before, after).has(stated) : saysOtherwise(before, after);
  return isOpen ? { ...finding, after: after ?? null } : undefined;
}

/** Keeps each quote a quote from its card. A deleted card still holds its own. */
function followSources(change: CardChange, { sources, findings }: CheckedFaq): FaqSource[] {
  const { id, after } = change.card;
  if (!after) return sources;
  const kept = sources.flatMap((source) => {
    const quote = source.cardId === id ? requote(change, source.quote) : source.quote;
    return quote === undefined ? [] : { ...source, quote };
  });
  if (kept.some(({ cardId }) => cardId === id)) return kept;
  const quote = findings.find(
    (finding) => finding.cardId === id && finding.quote && requote(change, finding.quote),
  )?.quote;
  return quote ? [...kept, { cardId: id, quote }] : kept;
}

/** Each FAQ's open findings and sources, now that the card has changed. */
export function recheck(card: CardVersions, faqs: CheckedFaq[]): Recheck[] {
  const change = compareCard(card);
  return faqs.map((stored) => {
    const faq = { ...stored, findings: openFindings(stored) };
    const open = faq.findings.flatMap((finding) =>
      finding.cardId === card.id ? (carryOver(change, finding) ?? []) : finding,
    );
    const earlier = faq.findings.filter(({ cardId }) => cardId === card.id);
    // What an earlier finding covers has just been judged against the wording that the FAQ relied on.
    const fresh = findStale(change, faq).filter(
      (finding) =>
        !earlier.some(
          (known) =>
            (isSure(known) || known.after?.text === finding.before.text) &&
            (known.text === finding.text || (!finding.fact && known.after?.text === finding.before.text)),
        ),
    );
    return {
      id: faq.id,
      findings: [...open, ...fresh],
      sources: followSources(change, faq),
      explained: faq.findings.filter(isSure).map(({ text }) => text),
    };
  });
}
