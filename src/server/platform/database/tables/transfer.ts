import type { Bit } from '../schema.ts';

export interface TransferTables {
  card_sources: {
    page_id: string;
    card_id: string;
    /** The address that the rest of the row is about. The owner may give the card another. */
    url: string;
    weekly: Bit;
    tried_at: number;
    read_at: number | null;
    error: string | null;
    /** The card's hash when it last said what the page said. Any other hash means that the owner edited it. */
    card_hash: string | null;
    /** The hash of the page's words when it was last read, then a colon and that of its links. Release 0.1.0 wrote only the first. */
    page_hash: string | null;
    pending: string | null;
    earlier: string | null;
    /** Only for the card of a business's details: the addresses of the pages that give them, as JSON. */
    gathered_from: string | null;
  };
}
