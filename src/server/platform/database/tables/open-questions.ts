export interface OpenQuestionTables {
  passed_questions: { page_id: string; topic: string; reason: string };
}
