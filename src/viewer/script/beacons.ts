import type {
  CategoryClickLog,
  FaqClickLog,
  LinkClickLog,
  SearchLog,
  VisitLog,
  VoteLog,
} from '../../contract/analytics.ts';
import { setup } from './dom.ts';

interface Logs {
  visit: VisitLog;
  'faq-click': FaqClickLog;
  'category-click': CategoryClickLog;
  'inner-link-click': LinkClickLog;
  search: SearchLog;
  vote: VoteLog;
}

export function newVisitorId(): string {
  const random = [...crypto.getRandomValues(new Uint32Array(3))].map((number) => number.toString(36));
  return `visitor-${random.join('')}`;
}

/** Undefined where nothing may be stored. */
export function storedVisitorId(): string | undefined {
  if (!setup.mayStore) return undefined;
  try {
    const id = localStorage.getItem('visitorId') ?? newVisitorId();
    localStorage.setItem('visitorId', id);
    return id;
  } catch {
    // Browsers may refuse storage to a frame on another site.
    return undefined;
  }
}

/** Unless the owner wants more, the server tells visitors apart by a daily hash. */
export function countedVisitorId(): string | undefined {
  return setup.rememberVisitors ? storedVisitorId() : undefined;
}

export function log<Name extends keyof Logs>(name: Name, fields: Omit<Logs[Name], 'publicId'>): void {
  const { publicId, preview } = setup;
  if (preview || setup.searchIndex) return;
  const path = `/api/log-${name}${name === 'faq-click' ? `/${publicId}` : ''}`;
  navigator.sendBeacon(path, JSON.stringify({ publicId, ...fields }));
}

/** Who made a visit or a search, and in which language if not the site's own. */
export function reader(): { visitorId?: string; language?: string } {
  return { visitorId: countedVisitorId(), language: setup.translated ? setup.language : undefined };
}
