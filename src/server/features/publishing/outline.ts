import { setImmediate } from 'node:timers/promises';
import { countKeywords, type KeywordCount } from '../../../contract/keywords.ts';
import type { Section } from '../../../contract/sections.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listChangedFaqIds, listVisibleFaqIds, type VisibleFaq } from '../faqs/faqs.service.ts';
import { listMerges } from '../faqs/merges.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { createVersionCache } from '../sites/version-cache.service.ts';
import { type SiteTexts, translateSiteTexts } from '../translations/shown.service.ts';
import { type Edition, type Marked, readFaqs, readSections } from './edition.ts';
import { type Entry, toEntry } from './entry.ts';

/** What visitors can reach, in order and without the answers, so that it is small even for the largest site. */
export interface Outline {
  edition: Edition;
  texts: SiteTexts;
  entries: Entry[];
  /** Also holds the ids of FAQs that were merged into another, and leads to that one. */
  byId: Map<number, Entry>;
  bySlug: Map<string, Entry>;
  bySection: Map<string | null, Entry[]>;
  /** For an FAQ's id, the FAQs that were merged into it. */
  formerIds: Map<number, number[]>;
  pinned: Entry[];
  sections: Marked<Section>[];
  /** The most used first. */
  keywords: KeywordCount[];
}

export interface PartSize {
  faqs: number;
  chars: number;
}

/** Very long answers split a page sooner, so that it still loads on a phone. */
const PAGE_PART: PartSize = { faqs: 200, chars: 1_000_000 };
/** The most answers that a home page lists itself. An owner who makes sections wants them sooner. */
const SMALL_SITE = { plain: 50, withSections: 20 };

const CACHE_BYTES = 32 * 1024 * 1024;
/** About what an entry or a keyword takes in memory. */
const ITEM_BYTES = 800;
/** Small outlines are quickly made again. Counted as this large, they leave the memory to those that are not. */
const LEAST_BYTES = 256 * 1024;
/** An answer may have 200 KB. */
const FAQS_AT_ONCE = 50;

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** Reads only the FAQs that have changed since the previous outline. */
async function loadEntries(deps: Deps, edition: Edition, previous?: Outline): Promise<Entry[]> {
  const { scope } = edition.site;
  const ids = await listVisibleFaqIds(deps, scope);
  const known = new Map(previous?.entries.map((entry) => [entry.id, entry]));
  for (const id of previous ? await listChangedFaqIds(deps, scope, previous.edition.site.version) : [])
    known.delete(id);
  for await (const batch of inBatches(
    ids.filter((id) => !known.has(id)),
    FAQS_AT_ONCE,
  )) {
    for (const faq of await readFaqs(deps, edition, batch)) known.set(faq.id, toEntry(faq));
  }
  return ids.flatMap((id) => known.get(id) ?? []);
}

export async function loadOutline(deps: Deps, edition: Edition, previous?: Outline): Promise<Outline> {
  const { site, language } = edition;
  const entries = await loadEntries(deps, edition, previous);
  const outline: Outline = {
    edition,
    texts: await translateSiteTexts(deps, site, language),
    entries,
    byId: new Map(entries.map((entry) => [entry.id, entry])),
    bySlug: new Map(entries.map((entry) => [entry.slug, entry])),
    bySection: new Map(),
    formerIds: new Map(),
    pinned: entries.filter(({ notice }) => notice !== undefined),
    sections: await readSections(deps, edition),
    keywords: countKeywords(entries),
  };
  for (const entry of entries) addTo(outline.bySection, entry.sectionId, entry);
  for (const [mergedId, keptId] of await listMerges(deps, site.scope)) {
    const kept = outline.byId.get(keptId);
    if (!kept) continue;
    outline.byId.set(mergedId, kept);
    addTo(outline.formerIds, keptId, mergedId);
  }
  return outline;
}

export type OutlineOf = (edition: Edition) => Promise<Outline>;

export function createOutlineCache(deps: Deps): OutlineOf {
  const cache = createVersionCache<Outline>(CACHE_BYTES, ({ entries, keywords }) =>
    Math.max(LEAST_BYTES, (entries.length + keywords.length) * ITEM_BYTES),
  );
  return (edition) => {
    const { site, language } = edition;
    return cache.get(site, `${site.settings.language} ${language}`, (previous) =>
      loadOutline(deps, edition, previous),
    );
  };
}

/** Whether the home page leads to the answers, instead of holding them. */
export function isLarge({ entries, sections }: Outline): boolean {
  return entries.length > (sections.length > 0 ? SMALL_SITE.withSections : SMALL_SITE.plain);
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

const SLICE: PartSize = { faqs: FAQS_AT_ONCE, chars: 50_000 };

/** Loads the entries' texts and converts them, a little at a time so that other requests get their turn. */
export async function mapFaqs<Result>(
  { deps, outline }: { deps: Deps; outline: Outline },
  entries: Entry[],
  convert: (faq: Marked<VisibleFaq>, entry: Entry) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const slice of splitIntoParts(entries, SLICE)) {
    const faqs = await readFaqs(
      deps,
      outline.edition,
      slice.map((entry) => entry.id),
    );
    for (const entry of slice) {
      const faq = faqs.find(({ id }) => id === entry.id);
      // It may have been withdrawn since the outline was made.
      if (faq) results.push(convert(faq, entry));
    }
    await setImmediate();
  }
  return results;
}
