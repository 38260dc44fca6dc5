import { isDeepStrictEqual } from 'node:util';
import type { EventType } from '../../../contract/events.ts';
import type { Faq } from '../../../contract/faqs.ts';
import { isOut } from '../../../contract/visibility.ts';
import type { Shelf } from '../../platform/database/schema.ts';
import type { NewEvent } from '../../platform/events/record.ts';
import type { FaqRow } from './faqs.queries.ts';
import { isStale } from './faqs.service.ts';
import type { Action } from './history.service.ts';

export function faqEvent(type: EventType, { id, question }: Pick<Faq, 'id' | 'question'>): NewEvent {
  return { type, subject: id, label: question };
}

const isScheduled = ({ status, timing }: Faq): boolean => status === 'published' && timing === 'scheduled';

/** Doubts also arrive with an FAQ, with an earlier version of it, and from the bin. */
export function eventsOfDoubting(
  before: Pick<Faq, 'flags'> | undefined,
  after: Pick<Faq, 'id' | 'question' | 'flags'>,
): NewEvent[] {
  return isStale(after) && !isStale(before ?? {}) ? [{ ...faqEvent('faq.stale', after), implied: true }] : [];
}

const ARRIVALS = { binned: 'faq.deleted', live: 'faq.restored', purged: 'faq.purged' } as const;

/** To visitors, the bin unpublishes an FAQ and publishes it again. */
export function eventsOfMoving(row: FaqRow, to: Shelf): NewEvent[] {
  const events = [faqEvent(ARRIVALS[to], row)];
  if (isOut(row) && to !== 'purged')
    events.push({ ...faqEvent(to === 'live' ? 'faq.published' : 'faq.unpublished', row), implied: true });
  if (to === 'live') events.push(...eventsOfDoubting(undefined, { ...row, flags: JSON.parse(row.flags) }));
  return events;
}

export function eventsOfAdding(faq: Faq, action: Action): NewEvent[] {
  const created = faqEvent('faq.created', faq);
  if (isScheduled(faq)) return [{ ...created, implied: true }, faqEvent('faq.scheduled', faq)];
  if (!isOut(faq)) return [{ ...created, detail: action === 'generated' ? action : 'draft' }];
  return [
    { ...created, detail: 'published' },
    { ...faqEvent('faq.published', faq), implied: true },
  ];
}

/** An FAQ counts as published from when its time has come, and as unpublished from when its time is over. */
export function eventsOfTurning(before: Faq, after: Faq): NewEvent[] {
  if (isOut(after) !== isOut(before))
    return [faqEvent(isOut(after) ? 'faq.published' : 'faq.unpublished', after)];
  return isScheduled(after) && !isScheduled(before) ? [faqEvent('faq.scheduled', after)] : [];
}

export function eventsOfRevising(before: Faq, after: Faq, action: Action): NewEvent[] {
  const turns = eventsOfTurning(before, after);
  const { status, revision, timing } = before;
  if (turns.length > 0 && isDeepStrictEqual({ ...after, status, revision, timing }, before)) return turns;
  return [
    { ...faqEvent('faq.updated', after), implied: action === 'approved' || action === 'merged' },
    ...turns,
    ...eventsOfDoubting(before, after),
  ];
}
