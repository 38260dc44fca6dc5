export interface UpkeepTables {
  /** Why an FAQ was flagged stale. A finding outlasts its flag, so that an undone fix is explained again. */
  stale_findings: { page_id: string; faq_id: number; findings: string };
}
