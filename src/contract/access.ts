import { z } from 'zod';
import { newPassword } from './accounts.ts';
import { id, text } from './fields.ts';
import { siteAccess } from './settings.ts';

export const accessInput = z
  .object({
    access: siteAccess,
    accessPassword: newPassword.nullable().describe('Never returned. Null leaves only signed links.'),
  })
  .partial();
export type AccessInput = z.infer<typeof accessInput>;

export const entry = z.object({
  publicId: id,
  password: text.max(1000),
  next: z.string().optional().describe('Where the browser goes on to, if this is sent as a form'),
});

export const accessState = z.object({
  hasPassword: z.boolean(),
  /** Signs links. Null until the site has been private. */
  linkSecret: z.string().nullable(),
});
export type AccessState = z.infer<typeof accessState>;
