import type { Entry, Meaning, NewEntry } from './entry.ts';
import { fromBytes } from './packed-vector.ts';
import { createWordIndex, type WordIndex } from './word-index.ts';

/** Names one text of one FAQ or card. */
export interface VectorKey {
  item: string;
  hash: string;
}

export interface StoredVector extends VectorKey {
  bytes: Int8Array;
}

/** One site's FAQs and passages, as they are searched. An item is an FAQ or a card. */
export interface SiteIndex {
  words: WordIndex<Entry>;
  entries: Set<Entry>;
  /** The texts without a vector, each with its item. Short ones are worth most for their time, so they go first. */
  pending: { asks: Map<Meaning, string>; says: Map<Meaning, string> };
  /** An estimate of the memory held. */
  bytes(): number;
  add(item: string, entry: NewEntry, stored: Map<string, Int8Array>): void;
  remove(item: string): void;
  setVector(meaning: Meaning, bytes: Int8Array): void;
}

const BYTES = { site: 20_000, entry: 1000, meaning: 1000, term: 30, passageChar: 4 };

export function createSiteIndex(): SiteIndex {
  const words = createWordIndex<Entry>();
  const entries = new Set<Entry>();
  const items = new Map<string, { entries: Entry[]; bytes: number }>();
  const pending: SiteIndex['pending'] = { asks: new Map(), says: new Map() };
  let bytes = BYTES.site;

  function setVector(meaning: Meaning, values: Int8Array): void {
    meaning.vector = fromBytes(values);
    meaning.text = undefined;
    pending.asks.delete(meaning);
    pending.says.delete(meaning);
  }

  return {
    words,
    entries,
    pending,
    setVector,
    bytes: () => bytes,
    add(item, { entry, heading, body }, stored) {
      words.add(entry, heading, body);
      entries.add(entry);
      for (const role of ['asks', 'says'] as const) {
        for (const meaning of entry[role]) {
          const known = stored.get(meaning.hash);
          if (known) setVector(meaning, known);
          else pending[role].set(meaning, item);
        }
      }
      const size =
        BYTES.entry +
        BYTES.meaning * (entry.asks.length + entry.says.length) +
        BYTES.term * (heading.length + body.length) +
        entry.parts.reduce((sum, { html }) => sum + BYTES.passageChar * html.length, 0);
      const held = items.get(item) ?? { entries: [], bytes: 0 };
      held.entries.push(entry);
      held.bytes += size;
      items.set(item, held);
      bytes += size;
    },
    remove(item) {
      for (const entry of items.get(item)?.entries ?? []) {
        words.remove(entry);
        entries.delete(entry);
        for (const meaning of entry.asks) pending.asks.delete(meaning);
        for (const meaning of entry.says) pending.says.delete(meaning);
      }
      bytes -= items.get(item)?.bytes ?? 0;
      items.delete(item);
    },
  };
}
