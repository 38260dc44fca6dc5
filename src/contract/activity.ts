import { z } from 'zod';
import { EVENT_TYPES } from './events.ts';

/** What one person did to one thing, or to many in one go. */
export const activityLine = z.object({
  id: z.number(),
  at: z.number(),
  /** An email address. Null for a visitor and for Askwell itself. */
  actor: z.string().nullable(),
  /** The name of the actor's token, where a program did it. */
  token: z.string().nullable(),
  type: z.enum(EVENT_TYPES),
  detail: z.string().nullable(),
  /** How many things it happened to. `subject` and `label` name the last. */
  count: z.number(),
  subject: z.string().nullable(),
  /** Empty once the thing has been deleted for good. */
  label: z.string(),
});
export type ActivityLine = z.infer<typeof activityLine>;

export const activity = z.object({
  lines: z.array(activityLine),
  /** The `before` that gives the following page. Null on the last. */
  next: z.number().nullable(),
});
export type Activity = z.infer<typeof activity>;
