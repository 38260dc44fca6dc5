import type { Faq } from '../../../contract/faqs.ts';
import type { CardVersions } from '../../engine/stale/card-change.ts';
import type { SourcedFaq } from '../../engine/stale/find-stale.ts';
import type { Finding } from '../../engine/stale/finding.ts';
import { type FaqOutline, findRelated } from '../../engine/stale/related.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { listChangedFaqIds } from '../faqs/faqs.service.ts';
import { findKeptFaqs } from '../faqs/flags.service.ts';
import type { Search } from '../search/search.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { selectFindings } from './findings.queries.ts';
import { outlineChange, outlineFaqs, TASKS } from './tasks.ts';

export interface WatchedFaq extends Faq {
  findings: Finding[];
}

export async function withFindings({ db }: Deps, scope: SiteScope, faqs: Faq[]): Promise<WatchedFaq[]> {
  const ids = faqs.map((faq) => faq.id);
  const findings = new Map(await mapInBatches(ids, (batch) => selectFindings(db, scope, batch)));
  return faqs.map((faq) => ({ ...faq, findings: findings.get(faq.id) ?? [] }));
}

type Concerned = (card: CardVersions) => Promise<(WatchedFaq & Pick<SourcedFaq, 'related'>)[]>;

/**
 * Gives the FAQs that a card's change may concern: those that draw on it, those that state a fact which it has lost,
 * and typed ones that are near a sentence which it has reworded. Each FAQ is read once, however many cards have
 * changed, and again only if it changes itself.
 */
export function watchFaqs(deps: Deps, search: Search, scope: SiteScope): Concerned {
  const faqs = new Map<number, WatchedFaq>();
  const outlines = new WeakMap<WatchedFaq, FaqOutline>();
  let seenVersion = 0;

  async function catchUp(): Promise<void> {
    const { version } = await getSite(deps, scope);
    const ids = await listChangedFaqIds(deps, scope, seenVersion);
    for (const id of ids) faqs.delete(id);
    for (const faq of await withFindings(deps, scope, await findKeptFaqs(deps, scope, ids)))
      faqs.set(faq.id, faq);
    seenVersion = version;
  }

  async function outlineAll(): Promise<void> {
    for await (const batch of inBatches([...faqs.values()].filter((faq) => !outlines.has(faq)))) {
      const texts = batch.map(({ question, answer }) => ({ question, answer }));
      const made = await inWorkerIfLarge(TASKS, outlineFaqs, texts.flatMap(Object.values))(texts);
      for (const [index, faq] of batch.entries()) outlines.set(faq, made[index] as FaqOutline);
    }
  }

  async function outlinesOfTyped(): Promise<FaqOutline[]> {
    const typed = [...faqs.values()].filter(({ sources, answer }) => sources.length === 0 && answer !== null);
    for await (const batch of inBatches(typed.filter((faq) => !outlines.get(faq)?.vector))) {
      const vectors = await search.embed(
        batch.map(({ question }) => question),
        scope,
      );
      for (const [index, faq] of batch.entries())
        outlines.set(faq, { ...(outlines.get(faq) as FaqOutline), vector: vectors?.[index] });
    }
    return typed.flatMap((faq) => outlines.get(faq) ?? []);
  }

  return async (card) => {
    await catchUp();
    const drawsOnCard = ({ sources, findings }: WatchedFaq): boolean =>
      [...sources, ...findings].some(({ cardId }) => cardId === card.id);
    if (!card.before || !card.after || faqs.size === 0) return [...faqs.values()].filter(drawsOnCard);

    const change = await inWorkerIfLarge(TASKS, outlineChange, [card.before, card.after])(card);
    if (change.lostForms.size + change.reworded.length > 0) await outlineAll();
    const near = await findRelated(search, change, change.reworded.length > 0 ? await outlinesOfTyped() : []);
    return [...faqs.values()].flatMap((faq) => {
      const outline = outlines.get(faq);
      const related = outline && near.get(outline);
      if (related) return { ...faq, related };
      return drawsOnCard(faq) || outline?.forms.some((form) => change.lostForms.has(form)) ? faq : [];
    });
  };
}
