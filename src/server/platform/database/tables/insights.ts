export interface InsightTables {
  /** Holds a hash of each wording, so that no visitor's words outlast their chat. */
  dismissed_questions: { page_id: string; hash: string };
}
