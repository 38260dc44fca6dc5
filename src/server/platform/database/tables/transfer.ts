import type { Bit } from '../schema.ts';

export interface TransferTables {
  business_details: { page_id: string; card_id: string };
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
    /** The hash of the page's words when it was last read. */
    page_hash: string | null;
    pending: string | null;
    earlier: string | null;
  };
}
