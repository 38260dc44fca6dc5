export interface OpenQuestionTables {
  /** The common questions that the owner has set aside. */
  passed_questions: { page_id: string; topic: string; reason: 'skipped' | 'not-applicable' };
  /** Only where the owner has corrected the guess. */
  business_kinds: { page_id: string; kind: string };
}
