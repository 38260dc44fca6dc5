import { z } from 'zod';
import { atMost, id, line, text } from './fields.ts';
import { LIMITS } from './limits.ts';
import { withScheme } from './links.ts';

export const webAddress = line
  .max(2000, 'That web address is too long.')
  .overwrite((url) => withScheme(url, 'http'))
  .refine(
    (url) => /^https?:\/\//i.test(url) && URL.canParse(url),
    'Please enter a web address such as example.com/prices.',
  );

export const card = z.object({
  id: z.string(),
  title: z.string(),
  detail: z.string(),
  description: z.string(),
  url: z.string().nullable(),
  useInChat: z.boolean(),
  revision: z.number(),
});
export type Card = z.infer<typeof card>;

export const cardInput = z
  .object({
    id: id.nullable(),
    title: line.refine(...atMost(LIMITS.titleChars, 'A title', 'characters')),
    detail: text.nullable(),
    description: text.nullable(),
    url: line
      .nullable()
      .transform((url) => url || null)
      .pipe(webAddress.nullable()),
    useInChat: z.boolean(),
    // Not `revision`: programs that send whole cards back would start to get 409s that they never asked for.
    basedOnRevision: z
      .int()
      .describe("The revision as read. It makes overwriting someone else's edit a 409."),
  })
  .partial();
export type CardInput = z.infer<typeof cardInput>;

export const leftOut = z
  .array(z.string())
  .describe('What the file or page holds and the text does not, and why.');

/** A card without its text, for lists. */
export const cardOverview = card.omit({ detail: true }).extend({
  example: z.boolean(),
  summarizing: z.boolean(),
  summaryError: z.string().nullable(),
  leftOut,
  updatedAt: z.number(),
});
export type CardOverview = z.infer<typeof cardOverview>;

export const cardIds = z.array(id).refine(...atMost(LIMITS.cardsPerSite, 'A request', 'cards'));
