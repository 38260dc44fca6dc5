import type { Card, CardOverview } from '../../../contract/cards.ts';
import type { Paging } from '../../../contract/fields.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { eachBatch, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import {
  type CardHeadRow,
  selectCardHeads,
  selectCardIds,
  selectCards,
  updateSummary,
} from './cards.queries.ts';

export interface CardHead extends CardOverview {
  /** Changes when the card's text does. */
  hash: string;
}
export interface StoredCard extends CardHead, Card {}

/** A card's text may run to megabytes. */
export const CARDS_AT_ONCE = 5;

export function noSuchCard(): AppError {
  return new AppError('not_found', 'There is no such card. It may have been deleted.');
}

export function toCardHead(row: CardHeadRow): CardHead {
  return {
    id: row.id,
    title: row.title,
    description: row.description,
    url: row.url,
    useInChat: row.use_in_chat === 1,
    revision: row.revision,
    example: row.example === 1,
    summarizing: row.summarizing === 1,
    summaryError: row.summary_error,
    leftOut: row.left_out?.split('\n') ?? [],
    updatedAt: row.updated_at,
    hash: row.hash,
  };
}

export function toCard({ id, title, detail, description, url, useInChat, revision }: StoredCard): Card {
  return { id, title, detail, description, url, useInChat, revision };
}

export async function listCardHeads({ db }: Deps, scope: SiteScope, paging?: Paging): Promise<CardHead[]> {
  return (await selectCardHeads(db, scope, 'live', paging)).map(toCardHead);
}

/** Ids that no live card has are left out. */
export async function findCards({ db }: Deps, scope: SiteScope, ids: string[]): Promise<StoredCard[]> {
  const rows = await mapInBatches(ids, (batch) => selectCards(db, scope, 'live', batch), CARDS_AT_ONCE);
  return rows.map((row) => ({ ...toCardHead(row), detail: row.detail }));
}

export async function getCard(deps: Deps, scope: SiteScope, id: string): Promise<StoredCard> {
  const [card] = await findCards(deps, scope, [id]);
  if (!card) throw noSuchCard();
  return card;
}

/** Whole cards, read a few at a time: together they may not fit in memory. */
export async function streamCards(
  deps: Deps,
  scope: SiteScope,
  paging: Paging,
): Promise<AsyncIterable<Card[]>> {
  const ids = (await listCardHeads(deps, scope, paging)).map(({ id }) => id);
  return eachBatch(ids, async (batch) => (await findCards(deps, scope, batch)).map(toCard), CARDS_AT_ONCE);
}

/** A summary of text that has changed since is dropped: the change has queued its own. */
export function saveSummary(
  { db }: Deps,
  scope: SiteScope,
  card: CardHead,
  description: string,
  error: string | null,
): Promise<void> {
  return updateSummary(db, scope, card, { description, summary_error: error });
}

/** The ids of all cards that the site has or has had. */
export function listCardIdsEver({ db }: Deps, scope: SiteScope): Promise<string[]> {
  return selectCardIds(db, scope, false);
}

/** The ids of the example business's cards, deleted ones included. */
export function listExampleCardIds({ db }: Deps, scope: SiteScope): Promise<string[]> {
  return selectCardIds(db, scope, true);
}
