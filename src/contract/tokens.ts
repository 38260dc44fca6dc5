import { z } from 'zod';
import { atMost, line } from './fields.ts';
import { LIMITS } from './limits.ts';

const scope = z.enum(['read', 'write'], 'Please give "read" or "write" as the scope.');
export type TokenScope = z.infer<typeof scope>;

export const newToken = z.object({
  name: line.min(1, 'Please enter a name.').refine(...atMost(LIMITS.labelChars, 'A name', 'characters')),
  scope,
  expiresAt: z
    .union(
      [z.iso.datetime({ offset: true, local: true }), z.iso.date()],
      'Please give a date such as 2030-01-31.',
    )
    .nullish()
    .describe("Without an offset it is in the site's time zone, and a day is its 00:00."),
});
export type NewToken = z.infer<typeof newToken>;

export const listedToken = z.object({
  id: z.string(),
  name: z.string(),
  scope,
  madeBy: z.string(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().nullable(),
  lastUsedAt: z.iso.datetime().nullable().describe('To within a minute.'),
});
export type ListedToken = z.infer<typeof listedToken>;

export const madeToken = listedToken.extend({ token: z.string().describe('Shown only this once.') });
export type MadeToken = z.infer<typeof madeToken>;
