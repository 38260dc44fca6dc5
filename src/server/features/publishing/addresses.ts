import { z } from 'zod';
import { wantedLanguage } from '../../../contract/language-tags.ts';

export const params = z.object({ publicId: z.string() });

/** A whole number that is ignored if it is none: a visitor with a mangled link gets the page, not an error. */
export const position = z.coerce.number().int().min(1).optional().catch(undefined);

export const inLanguage = z.object({ language: wantedLanguage.catch(undefined) });

export const listQuery = inLanguage.extend({
  keyword: z.string().optional().catch(undefined),
  page: position,
  faq: position.describe('Redirects to this FAQ, or to the one that it was merged into'),
});
export type ListQuery = z.infer<typeof listQuery>;
