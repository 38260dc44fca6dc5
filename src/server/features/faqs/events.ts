import { isDeepStrictEqual } from 'node:util';
import type { EventType } from '../../../contract/events.ts';
import type { Faq } from '../../../contract/faqs.ts';
import type { NewEvent } from '../../platform/events/record.ts';
import type { Action } from './history.service.ts';

export function faqEvent(type: EventType, { id, question }: Pick<Faq, 'id' | 'question'>): NewEvent {
  return { type, subject: id, label: question };
}

export function eventsOfAdding(faq: Faq, action: Action): NewEvent[] {
  const created = faqEvent('faq.created', faq);
  if (faq.status === 'draft') return [{ ...created, detail: action === 'generated' ? action : 'draft' }];
  return [
    { ...created, detail: 'published' },
    { ...faqEvent('faq.published', faq), implied: true },
  ];
}

export function eventsOfRevising(before: Faq, after: Faq, action: Action): NewEvent[] {
  const events: NewEvent[] = [];
  if (!isDeepStrictEqual({ ...after, status: before.status, revision: before.revision }, before))
    events.push({ ...faqEvent('faq.updated', after), implied: action === 'approved' || action === 'merged' });
  if (after.status !== before.status)
    events.push(faqEvent(after.status === 'published' ? 'faq.published' : 'faq.unpublished', after));
  return events;
}
