export interface InsightTables {
  /** Holds a hash of each wording, so that no visitor's words outlast their chat. */
  dismissed_questions: { page_id: string; hash: string };
  /** Wordings with the same `part` are one gap, because the owner has split or dismissed it. */
  gap_parts: { page_id: string; hash: string; part: string };
}
