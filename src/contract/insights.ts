import { z } from 'zod';

export const gapState = z.enum(['open', 'closed', 'dismissed']);
export type GapState = z.infer<typeof gapState>;

export const gap = z.object({
  id: z.string(),
  question: z.string().describe('The most usual wording, with email addresses and long numbers masked.'),
  count: z.number().describe('How many visitors asked.'),
  examples: z.array(z.string()).describe('Its wordings, starting with `question`.'),
  /** How often each kind of miss happened. */
  reasons: z.object({
    declined: z.number(),
    unsure: z.number(),
    votedDown: z.number(),
    noResult: z.number(),
  }),
  languages: z.array(z.string()).describe('Those that it was asked in.'),
  lastAskedAt: z.number(),
});
export type Gap = z.infer<typeof gap>;
export type GapReason = keyof Gap['reasons'];

export const gapList = z.object({
  gaps: z.array(gap),
  totals: z.record(gapState, z.number()),
  languages: z.array(z.string()).describe('Those of all gaps, whichever are listed.'),
  unchecked: z.number().describe('Questions not yet put to the chatbot since the last change. Ask again.'),
});
export type GapList = z.infer<typeof gapList>;

const finding = z.object({
  kind: z.enum(['gap', 'voted-down', 'placed-low', 'never-opened', 'link-unused', 'advice', 'note']),
  text: z.string(),
  faqId: z.number().optional(),
  gapId: z.string().optional(),
});
export type Finding = z.infer<typeof finding>;

export const analysis = z.object({
  findings: z.array(finding),
  canAdvise: z.boolean().describe('Whether there is a language model, and enough data for its advice.'),
  adviceProblem: z.string().optional().describe('Why the language model gave no advice.'),
});
export type Analysis = z.infer<typeof analysis>;
