import type { StaleFix } from '../../../contract/upkeep.ts';
import { type Finding, isListed, isSure } from '../../engine/stale/finding.ts';
import { proposeFix } from '../../engine/stale/fix.ts';
import { type CheckedFaq, openFindings } from '../../engine/stale/recheck.ts';

export { findClashes, readClaims } from '../../engine/stale/clashes.ts';
export { findContradictions } from '../../engine/stale/contradictions.ts';
export { findCorrected, findStated } from '../../engine/stale/corrections.ts';
export { recheck } from '../../engine/stale/recheck.ts';
export { outlineChange, outlineFaqs } from '../../engine/stale/related.ts';

/** Where a worker thread finds the functions of this module. */
export const TASKS = import.meta.url;

export interface Review {
  findings: Finding[];
  fix: StaleFix | null;
}

/** What is open about each FAQ: the sure findings, or else the lookalikes. */
export function reviewFaqs(faqs: CheckedFaq[], sure: boolean): Review[] {
  return faqs.map((faq) => {
    const findings = openFindings(faq).filter((finding) => isSure(finding) === sure);
    return { findings, fix: proposeFix(faq, findings) };
  });
}

export function haveLookalikes(faqs: CheckedFaq[]): boolean[] {
  return faqs.map((faq) => openFindings(faq).some(isListed));
}
