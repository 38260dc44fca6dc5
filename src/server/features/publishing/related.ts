import { contentTerms } from '../../engine/text/words.ts';
import type { Entry } from './entry.ts';
import { addTo, type Outline } from './outline.ts';

const MOST_RELATED = 5;
/** A word that more FAQs share says little, and would be slow to follow. */
const COMMON = 300;
/** Being in the same section counts as much as a fairly common word. */
const SAME_SECTION = 1.5;

const indexes = new WeakMap<Outline, Map<string, Entry[]>>();

function indexOf(outline: Outline): Map<string, Entry[]> {
  let index = indexes.get(outline);
  if (!index) {
    index = new Map();
    for (const entry of outline.entries) for (const term of entry.terms) addTo(index, term, entry);
    indexes.set(outline, index);
  }
  return index;
}

/** Those that share the rarest words first. It needs no model, so that it is the same on every server and in an export. */
function closest(outline: Outline, terms: string[], sectionId: string | null): Entry[] {
  const scores = new Map<Entry, number>();
  for (const term of terms) {
    const holders = indexOf(outline).get(term) ?? [];
    if (holders.length > COMMON) continue;
    const rarity = Math.log(1 + outline.entries.length / holders.length);
    for (const entry of holders) {
      const start = sectionId && entry.sectionId === sectionId ? SAME_SECTION : 0;
      scores.set(entry, (scores.get(entry) ?? start) + rarity);
    }
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([entry]) => entry);
}

/** Where too few share a word with it, the next ones in its section follow. */
export function relatedTo(outline: Outline, entry: Entry): Entry[] {
  const section = (entry.sectionId && outline.bySection.get(entry.sectionId)) || [];
  const at = section.indexOf(entry);
  const neighbours = [...section.slice(at, at + MOST_RELATED + 1), ...section.slice(0, MOST_RELATED)];
  const related = new Set([...closest(outline, entry.terms, entry.sectionId), ...neighbours]);
  related.delete(entry);
  return [...related].slice(0, MOST_RELATED);
}

/** The FAQs that an address which leads nowhere may have meant. */
export function resembling(outline: Outline, path: string): Entry[] {
  return closest(outline, [...new Set(contentTerms(path.replace(/[-_/.]/g, ' ')))], null).slice(
    0,
    MOST_RELATED,
  );
}
