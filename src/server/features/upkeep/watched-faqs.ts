import type { Faq } from '../../../contract/faqs.ts';
import type { CardVersions } from '../../engine/stale/card-change.ts';
import type { Finding } from '../../engine/stale/finding.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { listChangedFaqIds } from '../faqs/faqs.service.ts';
import { findKeptFaqs } from '../faqs/flags.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { selectFindings } from './findings.queries.ts';
import { lostForms, statedForms, TASKS } from './tasks.ts';

export interface WatchedFaq extends Faq {
  findings: Finding[];
}

export async function withFindings({ db }: Deps, scope: SiteScope, faqs: Faq[]): Promise<WatchedFaq[]> {
  const ids = faqs.map((faq) => faq.id);
  const findings = new Map(await mapInBatches(ids, (batch) => selectFindings(db, scope, batch)));
  return faqs.map((faq) => ({ ...faq, findings: findings.get(faq.id) ?? [] }));
}

/**
 * Gives the FAQs that a card's change may concern: those that draw on it, and typed ones that state a fact which it
 * has lost. Each FAQ is read once, however many cards have changed, and again only if it changes itself.
 */
export function watchFaqs(deps: Deps, scope: SiteScope): (card: CardVersions) => Promise<WatchedFaq[]> {
  const faqs = new Map<number, WatchedFaq>();
  const forms = new WeakMap<WatchedFaq, string[]>();
  let seenVersion = 0;

  async function catchUp(): Promise<void> {
    const { version } = await getSite(deps, scope);
    const ids = await listChangedFaqIds(deps, scope, seenVersion);
    for (const id of ids) faqs.delete(id);
    for (const faq of await withFindings(deps, scope, await findKeptFaqs(deps, scope, ids)))
      faqs.set(faq.id, faq);
    seenVersion = version;
  }

  async function readFacts(): Promise<void> {
    for await (const batch of inBatches(
      [...faqs.values()].filter((faq) => faq.sources.length === 0 && !forms.has(faq)),
    )) {
      const texts = batch.map(({ question, answer }) => ({ question, answer }));
      const stated = await inWorkerIfLarge(TASKS, statedForms, texts.flatMap(Object.values))(texts);
      for (const [index, faq] of batch.entries()) forms.set(faq, stated[index] ?? []);
    }
  }

  return async (card) => {
    await catchUp();
    const isEdit = card.before && card.after && faqs.size > 0;
    const lost = new Set(
      isEdit ? await inWorkerIfLarge(TASKS, lostForms, [card.before, card.after])(card) : [],
    );
    if (lost.size > 0) await readFacts();
    return [...faqs.values()].filter(
      (faq) =>
        [...faq.sources, ...faq.findings].some(({ cardId }) => cardId === card.id) ||
        forms.get(faq)?.some((form) => lost.has(form)),
    );
  };
}
