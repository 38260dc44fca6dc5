import { z } from 'zod';
import { carriedTranslations } from './carried-translations.ts';
import { atMost, id, line, slug, text } from './fields.ts';
import { toKeywords } from './keywords.ts';
import { LIMITS } from './limits.ts';
import { sectionPath } from './sections.ts';

export const FAQ_ID_RANGE = { min: 10_000_000, max: 99_999_999 } as const;

const status = z.enum(['draft', 'published']);
const source = z.object({ cardId: z.string(), quote: z.string() });
/** `withheld`: an imported draft that was not public where it came from. */
const flag = z.object({ kind: z.enum(['unsupported', 'stale', 'withheld']), text: z.string() });
export type FaqSource = z.infer<typeof source>;
export type FaqFlag = z.infer<typeof flag>;

export const publicFaq = z.object({
  id: z.number(),
  question: z.string(),
  answer: z.string().nullable(),
  tags: z.array(z.string()),
  order: z.number(),
  slug: z.string(),
  url: z.string(),
  sectionId: z.string().nullable(),
  /** When the question or the answer last changed. */
  updatedAt: z.string(),
});
export const shownFaq = publicFaq.extend({
  language: z.string().optional().describe('That of its words. Only on a site with several languages.'),
});
export type PublicFaq = z.infer<typeof publicFaq>;

/** A change that waits for approval, with the question and answer as they would then be. */
const proposal = z.object({
  question: z.string(),
  answer: z.string().nullable(),
  author: z.string().nullable(),
  at: z.number(),
  /** Changes whenever the proposal does. */
  version: z.number(),
  /** The FAQ's question or answer has changed since the proposal was written. */
  outdated: z.boolean(),
  /** Set from when it is sent back until its author proposes it again. */
  returned: z.object({ by: z.string().nullable(), note: z.string() }).nullable(),
});
export type Proposal = z.infer<typeof proposal>;

export const faq = publicFaq.extend({
  status,
  alternates: z.array(z.string()),
  sources: z.array(source),
  flags: z.array(flag),
  revision: z.number(),
  publishAt: z.string().nullable(),
  expiresAt: z.string().nullable(),
  /** Before, between or after those two times, as Askwell last acted on them. */
  timing: z.enum(['scheduled', 'current', 'ended']),
  /** Shown as a notice, above everything else. */
  pinned: z.boolean(),
  /** Only in replies to members, and only while there is one. */
  proposal: proposal.optional(),
});
export type Faq = z.infer<typeof faq>;

/** Any number will do to look one up: an id that no FAQ has is a 404. */
export const faqId = z.coerce.number<number | string>('An FAQ id is a number.').int('An FAQ id is a number.');

export function manyFaqs<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item).refine(...atMost(LIMITS.faqsPerSite, 'A request', 'FAQs'));
}
export const faqIds = manyFaqs(faqId);

const questionText = line.refine(...atMost(LIMITS.questionChars, 'A question', 'characters'));
export const question = questionText.min(1, 'Please enter a question.');

export const keywords = z
  .union([z.array(text), text])
  .transform((typed) => toKeywords([typed].flat()))
  .pipe(
    z
      .array(z.string().refine(...atMost(LIMITS.keywordChars, 'A keyword', 'characters')))
      .refine(...atMost(LIMITS.keywordsPerFaq, 'An FAQ', 'keywords')),
  );

const A_TIME = 'Please give a time such as 2030-01-03T09:00:00Z, or null.';
/** Without an offset, it is in the site's time zone. */
const time = z.union([z.iso.datetime({ offset: true, local: true }), z.iso.date()], A_TIME).nullable();

const editable = z.object({
  question,
  answer: text.nullable(),
  tags: keywords,
  status,
  alternates: z
    .array(questionText)
    .overwrite((alternates) => [...new Set(alternates.filter(Boolean))])
    .refine(...atMost(LIMITS.alternatesPerFaq, 'An FAQ', 'other ways to ask')),
  sources: z
    .array(z.object({ cardId: id, quote: line.refine(...atMost(20_000, 'A quote', 'characters')) }))
    .refine(...atMost(LIMITS.sourcesPerFaq, 'An FAQ', 'sources')),
  flags: z.array(flag.extend({ text: line.max(2000) })).refine(...atMost(200, 'An FAQ', 'flags')),
  slug,
  sectionId: id.nullable(),
  publishAt: time,
  expiresAt: time,
  pinned: z.boolean(),
});

const EIGHT_DIGITS = 'An FAQ id is a number of 8 digits.';
export const newFaq = editable.partial().extend({
  id: faqId.min(FAQ_ID_RANGE.min, EIGHT_DIGITS).max(FAQ_ID_RANGE.max, EIGHT_DIGITS).nullish(),
  question,
  /** Instead of `sectionId`. Sections that the site lacks are added. */
  sectionPath: sectionPath.optional(),
  translations: carriedTranslations.optional(),
  url: z
    .string()
    .optional()
    .catch(undefined)
    .describe('Marks an FAQ that is sent back as it was read. The copy gets an address of its own.'),
});
export type NewFaq = z.infer<typeof newFaq>;

export const faqEdit = editable.partial().extend({ revision: z.number().int().optional() });
export type FaqEdit = z.infer<typeof faqEdit>;

/** The FAQ's `revision` and its proposal's `version` as the caller saw them. If either has moved on, it is a 409. */
export const seen = z.object({ revision: z.int().optional(), version: z.int().optional() });
export type Seen = z.infer<typeof seen>;

export const readRevisions = manyFaqs(z.object({ id: faqId, revision: z.int() })).describe(
  'The FAQs as the caller read them. If a question or an answer has changed since, it is a 409.',
);
export type ReadRevisions = z.infer<typeof readRevisions>;

export const proposalEdit = seen.extend({ question: question.optional(), answer: text.nullish() });
export type ProposalEdit = z.infer<typeof proposalEdit>;

export const proposalReturn = seen.extend({
  note: text
    .trim()
    .min(1, 'Please say what should change.')
    .refine(...atMost(LIMITS.noteChars, 'A note', 'characters')),
});
export type ProposalReturn = z.infer<typeof proposalReturn>;

/** An answer as it stands in the form. `id` is that of the FAQ, if it has been saved before. */
export const draftAnswer = z.object({ id: faqId.optional(), question: questionText, answer: text });
export type DraftAnswer = z.infer<typeof draftAnswer>;

export const faqMerge = z.object({ keepId: faqId, mergeIds: faqIds });
export type FaqMerge = z.infer<typeof faqMerge>;

export const faqRevision = z.object({
  revision: z.number(),
  action: z.enum([
    'created',
    'generated',
    'edited',
    'published',
    'unpublished',
    'restored',
    'merged',
    'approved',
  ]),
  author: z.string().nullable(),
  /** Who wrote the change that the author approved. */
  proposedBy: z.string().optional(),
  at: z.number(),
  faq: faq.pick({
    question: true,
    answer: true,
    tags: true,
    status: true,
    alternates: true,
    sources: true,
    flags: true,
  }),
});
export type FaqRevision = z.infer<typeof faqRevision>;

export const faqCounts = z.object({
  total: z.number(),
  drafts: z.number(),
  /** Those that visitors get. */
  visible: z.number(),
  flagged: z.number(),
  /** Those of the flagged that a changed card has made wrong. */
  stale: z.number(),
  /** Proposals that wait for a decision. */
  proposals: z.number(),
  /** The caller's own proposals that were sent back. */
  returned: z.number(),
});
export type FaqCounts = z.infer<typeof faqCounts>;
