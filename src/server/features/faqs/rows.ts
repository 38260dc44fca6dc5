import { FAQ_ID_RANGE, type Faq } from '../../../contract/faqs.ts';
import { answerAddress } from '../../../contract/site-addresses.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { bit, type Database, type Shelf } from '../../platform/database/schema.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import { type FaqRow, selectFaqs } from './faqs.queries.ts';
import { nextTurn } from './timing.ts';

const toTime = (at: number | null): string | null => (at === null ? null : new Date(at).toISOString());
const fromTime = (time: string | null): number | null => (time === null ? null : Date.parse(time));

export function toFaq(row: FaqRow, base: string): Faq {
  const slug = row.slug ?? '';
  return {
    id: row.id,
    question: row.question,
    answer: row.answer,
    tags: JSON.parse(row.tags),
    order: row.position,
    status: row.status,
    alternates: JSON.parse(row.alternates),
    sources: JSON.parse(row.sources),
    flags: JSON.parse(row.flags),
    revision: row.revision,
    slug,
    url: answerAddress(base, slug),
    sectionId: row.section_id,
    updatedAt: new Date(row.changed_at).toISOString(),
    publishAt: toTime(row.publish_at),
    expiresAt: toTime(row.expires_at),
    timing: row.timing,
    pinned: row.pinned === 1,
  };
}

export function toRow(faq: Faq, version: number): Omit<FaqRow, 'slug_fixed'> {
  const lists = {
    tags: JSON.stringify(faq.tags),
    alternates: JSON.stringify(faq.alternates),
    sources: JSON.stringify(faq.sources),
    flags: JSON.stringify(faq.flags),
  };
  return {
    ...lists,
    id: faq.id,
    shelf: 'live',
    version,
    position: faq.order,
    size: Buffer.byteLength([faq.question, faq.answer, ...Object.values(lists)].join('')),
    revision: faq.revision,
    status: faq.status,
    updated_at: Date.now(),
    question: faq.question,
    answer: faq.answer,
    slug: faq.slug,
    section_id: faq.sectionId,
    pinned: bit(faq.pinned),
    changed_at: Date.parse(faq.updatedAt),
    publish_at: fromTime(faq.publishAt),
    expires_at: fromTime(faq.expiresAt),
    timing: faq.timing,
    turns_at: fromTime(nextTurn(faq)),
  };
}

/** The rows that exist, on any shelf, in the order of `ids`. */
export async function findRows(db: Database, scope: SiteScope, ids: number[]): Promise<FaqRow[]> {
  const possible = [...new Set(ids)].filter((id) => id >= FAQ_ID_RANGE.min && id <= FAQ_ID_RANGE.max);
  const rows = await mapInBatches(possible, (batch) => selectFaqs(db, scope, batch));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return possible.flatMap((id) => byId.get(id) ?? []);
}

export function noSuchFaq(id: number): AppError {
  return new AppError('not_found', `There is no FAQ with the id ${id}. It may have been deleted.`);
}

/** Refuses with a 404 unless every id is on the shelf. */
export async function getRows(
  db: Database,
  scope: SiteScope,
  shelf: Shelf,
  ids: number[],
): Promise<FaqRow[]> {
  const rows = (await findRows(db, scope, ids)).filter((row) => row.shelf === shelf);
  const found = new Set(rows.map((row) => row.id));
  const missing = ids.find((id) => !found.has(id));
  if (missing !== undefined) throw noSuchFaq(missing);
  return rows;
}
