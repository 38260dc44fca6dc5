import { z } from 'zod';

export const job = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(['queued', 'running', 'done', 'failed', 'cancelled']),
  done: z.number(),
  total: z.number(),
  result: z.unknown().optional(),
  error: z.string().optional(),
});
export type Job<Result = unknown> = Omit<z.infer<typeof job>, 'result'> & { result?: Result };

export const jobStarted = z.object({ jobId: z.string() });
export type JobStarted = z.infer<typeof jobStarted>;
