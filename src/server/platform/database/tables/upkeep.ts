import type { Bit } from '../schema.ts';

export interface UpkeepTables {
  /** Why an FAQ was flagged stale. A finding outlasts its flag, so that an undone fix is explained again. */
  stale_findings: {
    page_id: string;
    faq_id: number;
    findings: string;
    /** When it was last found to have a lookalike that the owner has not dismissed. */
    listed_at: number | null;
  };
  /** Contradictions of which the owner has said that both answers are right. */
  dismissed_clashes: { page_id: string; key: string };
  /** What a card of the business's details gave until it was corrected. It is `dismissed` if it is right elsewhere. */
  old_details: { page_id: string; card_id: string; text: string; kind: string; dismissed: Bit };
}
