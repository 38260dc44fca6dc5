import type { CardInput } from '../../../contract/cards.ts';
import { storable } from '../../../contract/fields.ts';
import { formatBytes, formatCount, LIMITS } from '../../../contract/limits.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { randomId, sha256 } from '../../platform/access/secrets.ts';
import { bit } from '../../platform/database/schema.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { prepareRichText } from '../sites/rich-text.service.ts';
import { changeSite, countText } from '../sites/sites.service.ts';
import { type CardRow, insertCard, measureCards, selectCards, updateCards } from './cards.queries.ts';
import { noSuchCard, type StoredCard, toCardHead } from './cards.service.ts';
import { recordChange } from './changes.service.ts';

declare const prepared: unique symbol;

export interface CardChange extends CardInput {
  example?: boolean;
  /** What the reader of its file or page passed over. It is kept for as long as this text is. */
  leftOut?: string[];
  /** The text that the caller started from. If the card has another by now, nothing is saved. */
  basedOn?: string;
}

/** A new card, or with an id a change to one, whose text is ready for storing. */
export interface PreparedCard extends CardChange {
  detail?: string;
  /** The caller sent no `detail`, so it was made from the `description`. */
  fromDescription: boolean;
  readonly [prepared]: true;
}

function opening(html: string, maxChars: number): string {
  const text = htmlToText(html.slice(0, 4000).replace(/<[^>]*$/, ''));
  return text.length <= maxChars ? text : `${storable(text.slice(0, maxChars - 1)).trimEnd()}…`;
}

/** The opening words stand in until the summary is written. */
function standIn(detail: string): string {
  return opening(detail, 240);
}

/** Checks and sanitises. It may download images, so it comes before the transaction. */
export async function prepareCards(
  deps: Deps,
  scope: SiteScope,
  inputs: CardChange[],
): Promise<PreparedCard[]> {
  const texts = inputs.map(({ detail, description }) => detail || description || detail);
  const details = await prepareRichText(
    deps,
    scope,
    texts.map((text) => text ?? ''),
  );

  return inputs.map((input, index) => {
    const detail = input.id && typeof texts[index] !== 'string' ? undefined : details[index];
    const entry = inputs.length > 1 ? `Entry ${index + 1}: ` : '';
    if (detail === '')
      throw new AppError('bad_input', `${entry}This card is empty. Please write something in its detail.`);
    if (detail && Buffer.byteLength(detail) > LIMITS.cardBytes) {
      throw new AppError(
        'past_limit',
        `${entry}A card can have at most ${formatBytes(LIMITS.cardBytes)} of text. Please split it.`,
      );
    }
    return { ...input, detail, fromDescription: !input.detail } as PreparedCard;
  });
}

export function refusePastCardLimit(liveCards: number): void {
  if (liveCards > LIMITS.cardsPerSite) {
    throw new AppError('past_limit', `A page can have at most ${formatCount(LIMITS.cardsPerSite)} cards.`);
  }
}

type Row = Omit<CardRow, 'page_id'>;

/** A save that leaves these alone has changed nothing. */
const OWNERS_COLUMNS = ['title', 'hash', 'description', 'url', 'use_in_chat'] as const;

function blankRow(card: PreparedCard, position: number): Row {
  return {
    id: randomId(),
    shelf: 'live',
    version: 0,
    position,
    size: 0,
    revision: 0,
    use_in_chat: bit(Boolean(card.url)),
    example: bit(card.example ?? false),
    summarizing: 0,
    updated_at: 0,
    title: '',
    url: null,
    description: '',
    summary_error: null,
    left_out: null,
    hash: '',
    detail: '',
  };
}

function changedElsewhere({ title }: Row): AppError {
  return new AppError(
    'conflict',
    `The card "${title}" was changed somewhere else since you opened it. Nothing was overwritten.`,
  );
}

/** A caller that sends back what it has read changes nothing, also if the summary was still to come then. */
function newDescription(row: Row, { description }: PreparedCard): string | undefined {
  const isNew =
    description &&
    description !== row.description &&
    description !== row.detail &&
    description !== standIn(row.detail);
  return isNew ? description : undefined;
}

/** A new text brings a new summary. Beside an unchanged text, a new `description` is the caller's own summary. */
function textChange(row: Row, card: PreparedCard): Partial<Row> {
  const description = newDescription(row, card);
  const detail = card.fromDescription && !description ? row.detail : (card.detail ?? row.detail);
  if (detail !== row.detail) {
    if (card.basedOn !== undefined && card.basedOn !== row.detail) throw changedElsewhere(row);
    const text = { detail, hash: sha256(detail), size: Buffer.byteLength(detail) };
    const left_out = storable(card.leftOut?.join('\n') ?? '') || null;
    return { ...text, left_out, description: standIn(detail), summarizing: 1, summary_error: null };
  }
  if (!description || card.fromDescription) return {};
  if (description.length > LIMITS.summaryChars) {
    throw new AppError(
      'past_limit',
      `A summary can have at most ${formatCount(LIMITS.summaryChars)} characters. The card's own text belongs in "detail".`,
    );
  }
  return { description, summarizing: 0, summary_error: null };
}

const EDITABLE = ['title', 'url', 'use_in_chat', 'hash', 'description'] as const;

function edited(before: Row, card: PreparedCard, version: number): Row {
  const row = { ...before, ...textChange(before, card) };
  const after = {
    ...row,
    version,
    updated_at: Date.now(),
    title: (card.title ?? row.title) || opening(row.detail, 60).split('\n')[0] || 'Untitled',
    url: card.url === undefined ? row.url : card.url,
    use_in_chat: bit(card.useInChat ?? row.use_in_chat === 1),
  };
  // An edit that changes nothing overwrites nothing, such as one that is sent again after its reply was lost.
  if (EDITABLE.every((name) => after[name] === before[name])) return after;
  if (card.id && card.basedOnRevision !== undefined && card.basedOnRevision !== before.revision)
    throw changedElsewhere(before);
  return { ...after, revision: before.revision + 1 };
}

/** Creates the cards that have no id and updates the others, all or nothing. */
export function storeCards(deps: Deps, scope: SiteScope, cards: PreparedCard[]): Promise<StoredCard[]> {
  return changeSite(deps, scope, async (deps, version) => {
    let { live, lastPosition } = await measureCards(deps.db, scope);
    const added = cards.filter((card) => !card.id).length;
    if (added > 0) refusePastCardLimit(live + added);

    const events: NewEvent[] = [];

    async function store(card: PreparedCard): Promise<StoredCard> {
      const [before] = card.id
        ? await selectCards(deps.db, scope, 'live', [card.id])
        : [blankRow(card, ++lastPosition)];
      if (!before) throw noSuchCard();
      const row = edited(before, card, version);
      await countText(deps, scope, row.size - before.size);
      await (card.id ? updateCards(deps.db, scope, [card.id], row) : insertCard(deps.db, scope, row));
      if (card.id && row.hash !== before.hash) await recordChange(deps, scope, card.id, before.detail);
      if (!card.id || OWNERS_COLUMNS.some((column) => row[column] !== before[column]))
        events.push({ type: card.id ? 'card.updated' : 'card.created', subject: row.id, label: row.title });
      return { ...toCardHead({ ...row, page_id: scope.siteId }), detail: row.detail };
    }

    const stored = await mapInBatches(cards, (batch) => Promise.all(batch.map(store)), 1);
    await recordEvents(deps, scope, events);
    if (stored.some((card) => card.summarizing)) await queueJob(deps, scope, 'summarize-cards', {});
    return stored;
  });
}

export async function saveCards(deps: Deps, scope: SiteScope, inputs: CardChange[]): Promise<StoredCard[]> {
  return storeCards(deps, scope, await prepareCards(deps, scope, inputs));
}

export async function prepareCard(deps: Deps, scope: SiteScope, input: CardChange): Promise<PreparedCard> {
  return (await prepareCards(deps, scope, [input]))[0] as PreparedCard;
}

export async function storeCard(deps: Deps, scope: SiteScope, card: PreparedCard): Promise<StoredCard> {
  return (await storeCards(deps, scope, [card]))[0] as StoredCard;
}

export async function saveCard(deps: Deps, scope: SiteScope, input: CardChange): Promise<StoredCard> {
  return storeCard(deps, scope, await prepareCard(deps, scope, input));
}
