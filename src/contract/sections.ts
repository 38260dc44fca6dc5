import { z } from 'zod';
import { atMost, id, line, slug } from './fields.ts';
import { LIMITS } from './limits.ts';

export const section = z.object({
  id: z.string(),
  name: z.string(),
  parentId: z.string().nullable(),
  url: z.string(),
  slug: z.string(),
  /** Plain text, or empty. */
  description: z.string(),
});
export type Section = z.infer<typeof section>;

/** In the owner's order, each section followed by those inside it. */
export const sectionList = z.object({ sections: z.array(section) });
export type SectionList = z.infer<typeof sectionList>;

export const sectionName = line
  .min(1, 'Please give the section a name.')
  .refine(...atMost(LIMITS.sectionNameChars, "A section's name", 'characters'));

export const sectionEdit = z
  .object({
    name: sectionName,
    parentId: id.nullable(),
    slug,
    description: line
      .refine(...atMost(LIMITS.sectionDescriptionChars, "A section's description", 'characters'))
      .nullable(),
  })
  .partial();
export type SectionEdit = z.infer<typeof sectionEdit>;

export const newSection = sectionEdit.extend({ name: sectionName });
export type NewSection = z.infer<typeof newSection>;

export const sectionPlace = z.object({ id, parentId: id.nullish() });
export type SectionPlace = z.infer<typeof sectionPlace>;

export function manySections<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item).refine(...atMost(LIMITS.sectionsPerSite, 'A site', 'sections'));
}
