import { z } from 'zod';

export const binnedFaq = z.object({ id: z.number(), title: z.string(), deletedAt: z.number() });
export const binnedCard = binnedFaq.extend({ id: z.string() });
export type BinnedFaq = z.infer<typeof binnedFaq>;
export type BinnedCard = z.infer<typeof binnedCard>;
