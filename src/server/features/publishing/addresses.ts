import { z } from 'zod';

export const params = z.object({ publicId: z.string() });

/** A whole number that is ignored if it is none: a visitor with a mangled link gets the page, not an error. */
export const position = z.coerce.number().int().min(1).optional().catch(undefined);
