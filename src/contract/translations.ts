import { z } from 'zod';
import { LANGUAGE_CODES } from './appearance.ts';
import { faqIds, proposalReturn, question } from './faqs.ts';
import { line, text } from './fields.ts';

export const languageCode = z.enum(LANGUAGE_CODES, {
  error: ({ input }) =>
    `${typeof input === 'string' ? `"${input.slice(0, 40)}" is not a language code that Askwell knows. ` : ''}` +
    `Please choose one of these languages: ${LANGUAGE_CODES.join(', ')}.`,
});

export const inLanguage = z.object({ language: languageCode });

/** What can be translated. A notice is an FAQ. */
export const textKind = z.enum(['faq', 'section', 'setting', 'link', 'keyword']);
export type TextKind = z.infer<typeof textKind>;

/** `key` is the id of an FAQ or a section, the name of a setting, or a link's or keyword's own words. */
export const textName = z.object({ kind: textKind, key: text.max(200) });
export type TextName = z.infer<typeof textName>;

/** A question and its answer, which is HTML; a section's name and its description; or a short text and nothing. */
const wording = z.object({ title: z.string(), body: z.string() });
export type Wording = z.infer<typeof wording>;

export const original = textName.extend(wording.shape);
export type Original = z.infer<typeof original>;

const status = z.enum(['draft', 'published']);

/**
 * `unsupported`: only the translation states it. `missing`: only the original does. `moved`: an amount that stands in
 * another's place. `stale`: it has changed since.
 */
const flag = z.object({ kind: z.enum(['unsupported', 'missing', 'moved', 'stale']), text: z.string() });
export type TranslationFlag = z.infer<typeof flag>;

const proposal = wording.extend({
  /** The original that it was written against. */
  source: wording,
  flags: z.array(flag),
  /** Null where a language model wrote it. */
  author: z.string().nullable(),
  at: z.number(),
  returned: z.object({ by: z.string().nullable(), note: z.string() }).nullable(),
});
export type TranslationProposal = z.infer<typeof proposal>;

export const translation = wording.extend({
  language: languageCode,
  status,
  /** The original has changed since it was translated. */
  outdated: z.boolean(),
  /** That change touched a fact, so visitors get the original. */
  withheld: z.boolean(),
  flags: z.array(flag),
  revision: z.number(),
  /** The original as it was translated. */
  source: wording,
  proposal: proposal.optional(),
});
export type Translation = z.infer<typeof translation>;

export const faqTranslation = translation
  .pick({ language: true, status: true, outdated: true, withheld: true, flags: true, revision: true })
  .extend({ question: z.string(), answer: z.string() });
export type FaqTranslation = z.infer<typeof faqTranslation>;

/** The translation's revision as the caller saw it, or 0 for none. If it has moved on, it is a 409. */
const revision = z.int().optional();

export const faqTranslationEdit = z.object({
  question,
  answer: text,
  status: status.default('published'),
  revision,
});

export const translationEdit = textName.extend({
  title: line.min(1, 'Please enter the translation.'),
  body: text.default(''),
  status: status.default('published'),
  revision,
  /** The original as the caller read it, if that may be older than the present one. */
  source: z.object({ title: line, body: text }).optional(),
  /** Refuses a translation that states a fact which the original doesn't. */
  unlessDoubted: z.boolean().optional(),
});
export type TranslationEdit = z.infer<typeof translationEdit>;

export const seenTranslation = textName.extend({ revision });
export type SeenTranslation = z.infer<typeof seenTranslation>;

export const translationReturn = seenTranslation.extend({ note: proposalReturn.shape.note });

export const translationRevision = wording.extend({
  revision: z.number(),
  status,
  source: wording,
  author: z.string().nullable(),
  proposedBy: z.string().nullable(),
  at: z.number(),
});
export type TranslationRevision = z.infer<typeof translationRevision>;

export const translatedText = z.object({ original, translation: translation.nullable() });
export type TranslatedText = z.infer<typeof translatedText>;

const standing = translation
  .pick({ language: true, status: true, outdated: true, withheld: true, revision: true })
  .extend({ flagged: z.boolean(), proposed: z.boolean() });
export type TranslationStanding = z.infer<typeof standing>;

/** A row of the table. A language that it doesn't list is missing. */
export const textStanding = textName.extend({ title: z.string(), translations: z.array(standing) });
export type TextStanding = z.infer<typeof textStanding>;

/** Of FAQs: published translations that were taken down, and proposals that wait. */
export const translationsDue = z.object({ withheld: z.number(), proposed: z.number() });
export type TranslationsDue = z.infer<typeof translationsDue>;

export const translateRequest = z.object({ language: languageCode, ids: faqIds.optional() });
export type TranslateRequest = z.infer<typeof translateRequest>;

/** A text that a model or a file did not bring in as it was meant to, and why. */
const remark = z.object({ text: z.string(), message: z.string() });
export type Remark = z.infer<typeof remark>;

export interface TranslateResult {
  drafted: number;
  failed: Remark[];
}

export const translationImport = z.object({
  language: languageCode,
  drafted: z.number(),
  /** Changes to published translations, which wait for approval. */
  proposed: z.number(),
  unchanged: z.number(),
  /** Those that the file leaves untranslated. */
  empty: z.number(),
  refused: z.number(),
  remarks: z.array(remark),
});
export type TranslationImport = z.infer<typeof translationImport>;
