import type { CardTexts } from '../../../contract/transfer.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit } from '../../platform/database/schema.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getCard, type StoredCard } from '../knowledge/cards.service.ts';
import { prepareCard, storeCard } from '../knowledge/save-cards.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import {
  type SourceRow,
  selectSource,
  selectUnfollowed,
  type UnfollowedPage,
  upsertSource,
} from './sources.queries.ts';

export interface SourcedCard {
  card: StoredCard;
  source: SourceRow;
}

export function unreadSource(cardId: string, url: string): SourceRow {
  return {
    card_id: cardId,
    url,
    weekly: 1,
    tried_at: 0,
    read_at: null,
    error: null,
    card_hash: null,
    page_hash: null,
    pending: null,
    earlier: null,
    gathered_from: null,
  };
}

export async function getSourcedCard(deps: Deps, scope: SiteScope, id: string): Promise<SourcedCard> {
  const card = await getCard(deps, scope, id);
  if (!card.url) throw new AppError('conflict', 'This card has no web address to read from.');
  const row = await selectSource(deps.db, scope, id);
  if (row?.url === card.url) return { card, source: row };
  return {
    card,
    source: { ...unreadSource(id, card.url), weekly: row?.weekly ?? 1, earlier: row?.earlier ?? null },
  };
}

/** Every write of a source is under the page's lock, or one could put back an `earlier` text that another has replaced. */
export function updateSource(
  deps: Deps,
  scope: SiteScope,
  id: string,
  change: Partial<SourceRow>,
): Promise<void> {
  return changeSite(deps, scope, async (deps) => {
    const { source } = await getSourcedCard(deps, scope, id);
    await upsertSource(deps.db, scope, { ...source, ...change });
  });
}

export function setWeekly(deps: Deps, scope: SiteScope, id: string, weekly: boolean): Promise<void> {
  return updateSource(deps, scope, id, { weekly: bit(weekly) });
}

/** The cards that the weekly reading could not keep in step with their pages. */
export function listUnfollowedPages({ db }: Deps, scope: SiteScope): Promise<UnfollowedPage[]> {
  return selectUnfollowed(db, scope);
}

export async function getCardTexts(deps: Deps, scope: SiteScope, id: string): Promise<CardTexts> {
  const { card, source } = await getSourcedCard(deps, scope, id);
  return { current: card.detail, pending: source.pending, earlier: source.earlier };
}

/** Puts the waiting or the earlier text into the card. What the card said becomes the earlier text. */
export async function switchText(
  deps: Deps,
  scope: SiteScope,
  id: string,
  to: 'pending' | 'earlier',
): Promise<void> {
  const detail = (await getSourcedCard(deps, scope, id)).source[to];
  if (detail === null)
    throw new AppError('conflict', `This card has no ${to === 'pending' ? 'new' : 'earlier'} text.`);
  const prepared = await prepareCard(deps, scope, { id, detail });
  await changeSite(deps, scope, async (deps) => {
    const { card, source } = await getSourcedCard(deps, scope, id);
    // A second click would otherwise put the new text in the earlier one's place.
    if (source[to] !== detail) return;
    const { hash } = await storeCard(deps, scope, prepared);
    // Going back is the owner's choice, which the next reading must not undo.
    const change = to === 'pending' ? { pending: null, card_hash: hash } : { card_hash: null };
    await upsertSource(deps.db, scope, { ...source, ...change, earlier: card.detail });
  });
}
