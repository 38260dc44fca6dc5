import { z } from 'zod';
import { LANGUAGE_CODES } from './appearance.ts';
import { atMost, line, text } from './fields.ts';
import { LIMITS } from './limits.ts';

const wording = z.object({
  title: line.min(1).refine(...atMost(LIMITS.questionChars, 'A translated question or name', 'characters')),
  body: text,
});

/** The translations that travel with an FAQ or a section in Askwell's own export. An outdated one has its `source`. */
export const carriedTranslations = z
  .array(
    wording.extend({
      language: z.enum(LANGUAGE_CODES),
      status: z.enum(['draft', 'published']),
      source: wording.optional(),
    }),
  )
  .refine(...atMost(LANGUAGE_CODES.length, 'A text', 'translations'));
export type CarriedTranslation = z.infer<typeof carriedTranslations>[number];

/** With the HTML of each answer changed, as for links and pictures that move. */
export function mapCarried(
  translations: CarriedTranslation[],
  change: (html: string) => string,
): CarriedTranslation[] {
  return translations.map(({ body, source, ...rest }) => ({
    ...rest,
    body: change(body),
    source: source && { ...source, body: change(source.body) },
  }));
}
