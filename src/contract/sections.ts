import { z } from 'zod';
import { carriedTranslations } from './carried-translations.ts';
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

/** A section by its name, for FAQs that come from elsewhere. The rest counts only if the site lacks it. */
const sectionStep = newSection
  .omit({ parentId: true })
  .extend({ order: z.int().optional(), translations: carriedTranslations.optional() });
export type SectionStep = z.infer<typeof sectionStep>;

export const sectionPath = z.array(sectionStep).max(2, 'Sections have two levels.');

/** FAQs for the section `sectionId`, or else for the one of this name. */
export const sectionGroup = z.object({
  name: sectionName,
  sectionId: id.optional(),
  ids: z.array(z.int()).refine(...atMost(LIMITS.faqsPerSite, 'A request', 'FAQs')),
});
export type SectionGroup = z.infer<typeof sectionGroup>;

export interface SectionSuggestion {
  groups: SectionGroup[];
}
