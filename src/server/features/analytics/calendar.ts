import { LRUCache } from 'lru-cache';
import { type Day, dayIn } from '../../../contract/days.ts';
import { MINUTE } from '../../platform/time.ts';
import type { Page } from '../pages/pages.service.ts';

// Formatting a date costs more than the rest of a log call. Every zone's day begins on a UTC quarter hour.
const QUARTER = 15 * MINUTE;
const known = new LRUCache<string, { quarter: number; day: Day }>({ max: 1000 });

export function dayOnPage({ settings: { timeZone } }: Page, at = Date.now()): Day {
  const quarter = Math.floor(at / QUARTER);
  const last = known.get(timeZone);
  if (last?.quarter === quarter) return last.day;
  const day = dayIn(timeZone, at);
  known.set(timeZone, { quarter, day });
  return day;
}
