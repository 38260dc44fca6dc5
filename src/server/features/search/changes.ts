import { splitCards } from '../../engine/ranking/parts.ts';
import type { Change } from '../../engine/thread/ranker.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { findFaqs, isStale, isVisible, listChangedFaqIds } from '../faqs/faqs.service.ts';
import {
  CARDS_AT_ONCE,
  type CardHead,
  findCards,
  listCardHeads,
  listCardIdsEver,
} from '../knowledge/cards.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { listShownTranslations } from '../translations/shown.service.ts';

const PARTS = import.meta.url.replace('features/search/changes', 'engine/ranking/parts');

/** The FAQs written since the site had this version, a few at a time. */
export async function* changedFaqs(deps: Deps, site: Site, sinceVersion: number): AsyncGenerator<Change[]> {
  const { scope } = site;
  for await (const ids of inBatches(await listChangedFaqIds(deps, scope, sinceVersion), 100)) {
    const visible = new Map((await findFaqs(deps, scope, ids)).filter(isVisible).map((faq) => [faq.id, faq]));
    const translated = await listShownTranslations(deps, site, [...visible.values()]);
    yield ids.map((id) => {
      const item = `faq:${id}`;
      const faq = visible.get(id);
      if (!faq) return { item };
      const { question, alternates, tags, answer } = faq;
      const translations = translated.get(id);
      return { item, faq: { id, question, alternates, tags, answer, translations, stale: isStale(faq) } };
    });
  }
}

function stampOf({ hash, title, url, useInChat }: CardHead): string {
  return JSON.stringify([hash, title, url, useInChat]);
}

/** The cards that differ from what `stamps` remembers. It is brought up to date as each batch is taken. */
export async function* changedCards(
  deps: Deps,
  scope: SiteScope,
  stamps: Map<string, string | undefined>,
): AsyncGenerator<Change[]> {
  const current = new Map((await listCardHeads(deps, scope)).map((card) => [card.id, stampOf(card)]));
  const changed = (await listCardIdsEver(deps, scope)).filter(
    (id) => !stamps.has(id) || stamps.get(id) !== current.get(id),
  );
  for await (const ids of inBatches(changed, CARDS_AT_ONCE)) {
    const cards = await findCards(deps, scope, ids);
    const texts = cards.map(({ detail }) => detail);
    const passages = await inWorkerIfLarge(PARTS, splitCards, texts)(texts);
    yield ids.map((id) => {
      const item = `card:${id}`;
      const at = cards.findIndex((card) => card.id === id);
      if (!cards[at]) return { item };
      const { title, url, useInChat } = cards[at];
      return { item, card: { id, title, url, useInChat, passages: passages[at] ?? [] } };
    });
    for (const id of ids) stamps.set(id, undefined);
    for (const card of cards) stamps.set(card.id, stampOf(card));
  }
}
