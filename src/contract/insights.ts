import { z } from 'zod';
import { text } from './fields.ts';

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
  faqId: z
    .number()
    .optional()
    .describe('The FAQ whose answer was voted down. Rewrite it if it asks the same, or else add another.'),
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

export const gapSplit = z.object({
  wordings: z
    .array(text)
    .min(1, 'Please choose a wording.')
    .max(100)
    .describe('Those of its `examples` that ask something else.'),
});

export const helpfulWording = z.object({
  id: z.string(),
  wording: z.string().describe('With email addresses and long numbers masked.'),
  count: z.number().describe('How many visitors asked so, picked this FAQ and voted it helpful.'),
  faqId: z.number(),
  question: z.string(),
});
export type HelpfulWording = z.infer<typeof helpfulWording>;

const finding = z.object({
  kind: z.enum([
    'missed',
    'gap',
    'voted-down',
    'placed-low',
    'never-opened',
    'link-unused',
    'advice',
    'note',
  ]),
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
