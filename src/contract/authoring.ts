import { z } from 'zod';

export const aiStatus = z.object({
  writer: z.enum(['built-in', 'llm']),
  model: z.string().nullable(),
  search: z.enum(['loading', 'semantic', 'keyword']),
  pending: z.number(),
});
export type AiStatus = z.infer<typeof aiStatus>;

export const connectionTest = z.object({ ok: z.boolean(), message: z.string() });
export type ConnectionTest = z.infer<typeof connectionTest>;

export interface GenerationResult {
  /** How many drafts were added. */
  created: number;
  /** How many passages had not been read before. */
  passages: number;
  /** Passages for which the model's reply was unusable. The next run tries them again. */
  failed: number;
  warnings: string[];
}
