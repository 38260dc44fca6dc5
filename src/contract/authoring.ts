import { z } from 'zod';
import { faq, keywords, question } from './faqs.ts';
import { claims, line, text } from './fields.ts';
import { searchStatus } from './search.ts';

export const aiStatus = searchStatus.extend({
  writer: z.enum(['built-in', 'llm']),
  model: z.string().nullable(),
  /** Why the connected model can't be used, where that is known without asking it. */
  modelProblem: z.string().nullable(),
  /** Whether the caller may see and change the connection: true for the installation's first account. */
  managesModel: z.boolean(),
});
export type AiStatus = z.infer<typeof aiStatus>;

export const CONTEXT_TOKENS = { min: 1024, usual: 4096, max: 10_000_000 } as const;
const WINDOW = 'The context window is a whole number of tokens, from 1,024 to 10,000,000.';

function isEndpoint(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, username, password, search, hash } = new URL(address);
  return /^https?:$/.test(protocol) && !(username || password || search || hash);
}

export const endpoint = z.object({
  baseUrl: line
    .max(500)
    // Providers' manuals show the address of a call as often as the base.
    .overwrite((address) => address.replace(/(?:\/chat\/completions)?\/?$/, ''))
    .refine(
      isEndpoint,
      'Please enter an address such as https://api.openai.com/v1, without a key or password in it.',
    ),
  /** Left out, the saved key serves, but only for the address that it was saved with. Empty means none. */
  apiKey: line
    .max(2000)
    .regex(/^[!-~]*$/, 'An API key has no spaces or accented letters. Please copy it again.')
    .optional(),
});
export type Endpoint = z.infer<typeof endpoint>;

export const newConnection = endpoint.extend({
  model: line.min(1, 'Please choose a model.').max(200),
  contextTokens: z
    .int(WINDOW)
    .min(CONTEXT_TOKENS.min, WINDOW)
    .max(CONTEXT_TOKENS.max, WINDOW)
    .default(CONTEXT_TOKENS.usual),
});
export type NewConnection = z.infer<typeof newConnection>;

export const connectionState = z.object({
  connection: z
    .object({
      setIn: z.enum(['environment', 'dashboard']),
      baseUrl: z.string(),
      model: z.string(),
      contextTokens: z.number(),
      hasKey: z.boolean(),
    })
    .nullable(),
  /** The name under which Askwell reaches a model on its own computer. */
  localHost: z.string(),
  callsToday: z.number(),
  dailyCalls: z.number(),
});
export type ConnectionState = z.infer<typeof connectionState>;

export const connectionTest = z.object({ ok: z.boolean(), message: z.string() });
export type ConnectionTest = z.infer<typeof connectionTest>;

export interface GenerationResult {
  /** How many drafts were added. */
  created: number;
  /** How many of those are common questions that the cards don't answer, for the owner to answer. */
  suggested: number;
  /** Drafts that were left out, because the page has, or has been offered, that question already. */
  repeated: number;
  /** How many passages had not been read before. */
  passages: number;
  /** Passages for which the model's reply was unusable. The next run tries them again. */
  failed: number;
  warnings: string[];
  /** Set in a running job's result while it waits for the models to load. */
  waitingForModels?: boolean;
}

export const enhanceRequest = z.object({
  ...claims,
  question,
  answer: text.nullish(),
  tags: keywords.optional(),
});
export type EnhanceRequest = z.infer<typeof enhanceRequest>;

export const enhanced = faq.pick({ answer: true, tags: true, flags: true, sources: true }).extend({
  /** With `unchanged` and `not-found`, `answer` is the one that was sent. */
  outcome: z.enum(['written', 'refined', 'unchanged', 'not-found']),
  message: z.string(),
});
export type Enhanced = z.infer<typeof enhanced>;

export const keywordProposal = z.object({
  faqs: z.array(faq.pick({ id: true, tags: true })),
  warnings: z.array(z.string()),
});
export type KeywordProposal = z.infer<typeof keywordProposal>;
