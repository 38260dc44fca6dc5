import type { StaleFix } from '../../../contract/upkeep.ts';
import { type FaqText, statementsOfFaq } from '../../engine/facts/faq-text.ts';
import { type CardVersions, compareCard } from '../../engine/stale/card-change.ts';
import type { Finding } from '../../engine/stale/finding.ts';
import { proposeFix } from '../../engine/stale/fix.ts';
import { type CheckedFaq, openFindings } from '../../engine/stale/recheck.ts';

export { findContradictions } from '../../engine/duplicates/contradictions.ts';
export { toGroups } from '../../engine/duplicates/groups.ts';
export { findPairs } from '../../engine/duplicates/pairs.ts';
export { recheck } from '../../engine/stale/recheck.ts';

/** Where a worker thread finds the functions of this module. */
export const TASKS = import.meta.url;

/** The canonical forms of the facts that the card no longer states. */
export function lostForms(card: CardVersions): string[] {
  return [...compareCard(card).lost.keys()].flatMap(({ claims, implies = [] }) => [
    ...claims.flat(),
    ...implies,
  ]);
}

export function statedForms(faqs: FaqText[]): string[][] {
  return faqs.map((faq) =>
    statementsOfFaq(faq).flatMap(({ facts }) => facts.flatMap(({ claims }) => claims.flat())),
  );
}

export function reviewFaqs(faqs: CheckedFaq[]): { findings: Finding[]; fix: StaleFix | null }[] {
  return faqs.map((faq) => {
    const findings = openFindings(faq);
    return { findings, fix: proposeFix(faq, findings) };
  });
}
