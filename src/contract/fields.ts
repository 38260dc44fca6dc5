import { z } from 'zod';
import { formatCount, LIMITS } from './limits.ts';
import { SLUG_PATTERN, tidySlug } from './slugs.ts';

/** Removes what PostgreSQL cannot store, so that both databases hold the same text. */
export function storable(value: string): string {
  return value.replaceAll('\0', '').toWellFormed();
}

export const text = z.string().overwrite(storable);

/** Text of one line, without surrounding or repeated white space. */
export const line = text.overwrite((value) => value.replace(/\s+/g, ' ').trim());

/** A check whose failure is answered with 413 instead of 400. */
export function atMost(
  max: number,
  subject: string,
  unit: string,
): [(value: { length: number }) => boolean, { error: string; params: { limit: true } }] {
  return [
    (value) => value.length <= max,
    { error: `${subject} can have at most ${formatCount(max)} ${unit}.`, params: { limit: true } },
  ];
}

export const id = text.min(1).max(100);

/** The last part of an address. Empty or null asks for one to be made. */
export const slug = text
  .overwrite(tidySlug)
  .refine(...atMost(LIMITS.slugChars, 'An address', 'characters'))
  .refine(
    (value) => value === '' || SLUG_PATTERN.test(value),
    'An address can have only letters, digits and hyphens, and starts with a letter or digit.',
  )
  .nullable();

/** Optional in owner calls. Where sent, both must match the session. */
export const claims = { email: z.string().nullish(), publicId: z.string().nullish() };
export const claimsOnly = z.object(claims);

export const paging = {
  limit: z.coerce.number().int().min(1).max(1_000_000).optional(),
  offset: z.coerce.number().int().min(0).max(1_000_000_000).optional(),
};
export interface Paging {
  limit?: number;
  offset?: number;
}

export const acknowledgement = z.object({ success: z.literal(true), message: z.string() });
export type Acknowledgement = z.infer<typeof acknowledgement>;

export function acknowledge(message: string): Acknowledgement {
  return { success: true, message };
}

export const blankAsNull = line.nullable().transform((value) => value || null);
