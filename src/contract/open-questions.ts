import { z } from 'zod';
import { question } from './faqs.ts';
import { atMost, text } from './fields.ts';

export const passReason = z.enum(['skipped', 'not-applicable']);
export type PassReason = z.infer<typeof passReason>;

const openQuestion = z.object({ topic: z.string(), question: z.string() });
export type OpenQuestion = z.infer<typeof openQuestion>;

export const openQuestions = z.object({
  /** A few that nothing answers yet, the most asked first. */
  questions: z.array(openQuestion),
  /** Whether there may be others after these. */
  more: z.boolean(),
  passed: z.array(openQuestion.extend({ reason: passReason })),
  /** The kind of business, or null where nothing hints at one. */
  kind: z.string().nullable(),
  guessed: z.boolean(),
  kinds: z.array(z.object({ kind: z.string(), name: z.string() })),
  /** The language of the questions. Null if Askwell has none in the page's, and gives English ones to reword. */
  language: z.string().nullable(),
});
export type OpenQuestions = z.infer<typeof openQuestions>;

export const ownAnswer = z.object({
  /** In place of the usual wording. */
  question: question.optional(),
  /** Plain text. */
  answer: text
    .trim()
    .min(1, 'Please write an answer.')
    .refine(...atMost(5000, 'This answer', 'characters')),
});
export type OwnAnswer = z.infer<typeof ownAnswer>;
