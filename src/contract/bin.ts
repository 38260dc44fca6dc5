import { z } from 'zod';

export const binnedCard = z.object({ id: z.string(), title: z.string(), deletedAt: z.number() });
export const binnedFaq = binnedCard.extend({ id: z.number(), status: z.enum(['draft', 'published']) });
export type BinnedFaq = z.infer<typeof binnedFaq>;
export type BinnedCard = z.infer<typeof binnedCard>;
