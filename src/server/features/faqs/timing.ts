import type { Faq } from '../../../contract/faqs.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { momentIn } from '../../../contract/zoned-time.ts';
import { AppError } from '../../platform/errors/errors.ts';

type Times = Pick<Faq, 'publishAt' | 'expiresAt'>;

/** The times that a caller gave, in UTC. One that was left out stays out. */
export function readTimes(timeZone: string, { publishAt, expiresAt }: Partial<Times>): Partial<Times> {
  return {
    publishAt: publishAt && momentIn(timeZone, publishAt),
    expiresAt: expiresAt && momentIn(timeZone, expiresAt),
  };
}

export function timingNow({ publishAt, expiresAt }: Times): Faq['timing'] {
  const [start, end] = [
    publishAt ? Date.parse(publishAt) : -Infinity,
    expiresAt ? Date.parse(expiresAt) : Infinity,
  ];
  if (end <= start) throw new AppError('bad_input', MESSAGES.endBeforeStart);
  if (Date.now() < start) return 'scheduled';
  return Date.now() < end ? 'current' : 'ended';
}

/** When the timing is next due to change, if ever. */
export function nextTurn({ timing, publishAt, expiresAt }: Times & Pick<Faq, 'timing'>): string | null {
  return { scheduled: publishAt, current: expiresAt, ended: null }[timing];
}
