import { setImmediate } from 'node:timers/promises';
import { countKeywords, type KeywordCount } from '../../../contract/keywords.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, isVisible, streamVisibleFaqs, type VisibleFaq } from '../faqs/faqs.service.ts';
import { listMerges } from '../faqs/merges.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { createVersionCache } from '../sites/version-cache.service.ts';

export interface Entry {
  id: number;
  tags: string[];
  chars: number;
  /** The FAQs that were merged into this one. */
  formerIds: number[];
}

/** What visitors can reach, in order and without the texts, so that it is small even for the largest site. */
export interface Outline {
  entries: Entry[];
  /** The most used first. */
  keywords: KeywordCount[];
}

export interface PartSize {
  faqs: number;
  chars: number;
}

/** Very long answers split a page sooner, so that it still loads on a phone. */
const PAGE_PART: PartSize = { faqs: 200, chars: 1_000_000 };

const CACHE_BYTES = 6 * 1024 * 1024;
/** About what an entry or a keyword takes in memory. */
const ITEM_BYTES = 300;

export async function loadOutline(deps: Deps, scope: SiteScope): Promise<Outline> {
  const entries = new Map<number, Entry>();
  for await (const faqs of await streamVisibleFaqs(deps, scope)) {
    for (const { id, tags, question, answer } of faqs)
      entries.set(id, { id, tags, chars: question.length + answer.length, formerIds: [] });
  }
  for (const [mergedId, keptId] of await listMerges(deps, scope))
    entries.get(keptId)?.formerIds.push(mergedId);
  return { entries: [...entries.values()], keywords: countKeywords([...entries.values()]) };
}

export type OutlineOf = (site: Site) => Promise<Outline>;

export function createOutlineCache(deps: Deps): OutlineOf {
  const cache = createVersionCache<Outline>(
    CACHE_BYTES,
    ({ entries, keywords }) => (entries.length + keywords.length) * ITEM_BYTES,
  );
  return (site) => cache.get(site, '', () => loadOutline(deps, site.scope));
}

export function pillsOf({ keywords }: Outline, { settings }: Pick<Site, 'settings'>): KeywordCount[] {
  return keywords.slice(0, settings.categoryNumber);
}

/** There is always a first part, even if it is empty. */
export function splitIntoParts(entries: Entry[], size: PartSize): Entry[][] {
  let part: Entry[] = [];
  let chars = 0;
  const parts = [part];
  for (const entry of entries) {
    if (part.length === size.faqs || (part.length > 0 && chars + entry.chars > size.chars)) {
      part = [];
      chars = 0;
      parts.push(part);
    }
    part.push(entry);
    chars += entry.chars;
  }
  return parts;
}

/** The pages into which the list is split. */
export function partsOf({ entries }: Outline, keyword?: string): Entry[][] {
  return splitIntoParts(keyword ? entries.filter(({ tags }) => tags.includes(keyword)) : entries, PAGE_PART);
}

/** Where the FAQ is listed, or the one that it was merged into. */
export function locate(outline: Outline, faqId: number): { id: number; part: number } | undefined {
  const entry = outline.entries.find(({ id, formerIds }) => id === faqId || formerIds.includes(faqId));
  if (!entry) return undefined;
  return {
    id: entry.id,
    part: partsOf(outline).findIndex((part) => part.includes(entry)) + 1,
  };
}

const SLICE: PartSize = { faqs: 50, chars: 50_000 };

/** Loads the entries' texts and converts them, a little at a time so that other requests get their turn. */
export async function mapFaqs<Result>(
  deps: Deps,
  scope: SiteScope,
  entries: Entry[],
  convert: (faq: VisibleFaq, entry: Entry) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const slice of splitIntoParts(entries, SLICE)) {
    const faqs = await findFaqs(
      deps,
      scope,
      slice.map((entry) => entry.id),
    );
    for (const entry of slice) {
      const faq = faqs.find(({ id }) => id === entry.id);
      // It may have been withdrawn since the outline was made.
      if (faq && isVisible(faq)) results.push(convert(faq, entry));
    }
    await setImmediate();
  }
  return results;
}
