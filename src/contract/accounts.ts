import { z } from 'zod';
import { line, text } from './fields.ts';
import { MIN_PASSWORD_CHARS } from './limits.ts';

export const emailAddress = line
  .toLowerCase()
  .max(254, 'That email address is too long.')
  .regex(/^[^\s@<>(),;:"]+@[^\s@<>(),;:"]+\.[^\s@<>(),;:".]+$/, 'Please enter a valid email address.');

export const newPassword = text
  .min(MIN_PASSWORD_CHARS, `A password needs at least ${MIN_PASSWORD_CHARS} characters.`)
  .max(1000, 'A password can have at most 1,000 characters.');

export const signUpInput = z.object({ email: emailAddress, password: newPassword });
export const signInInput = z.object({ email: line.toLowerCase().max(254), password: text.max(1000) });
export const resetPasswordInput = z.object({ token: text.max(200), password: newPassword });
export type Credentials = z.infer<typeof signInInput>;

export const session = z.object({
  email: z.string(),
  publicId: z.string(),
  role: z.enum(['owner', 'colleague']),
});
export type Session = z.infer<typeof session>;

/** What the dashboard needs before its first screen. */
export const installation = z.object({
  publicUrl: z.string(),
  signupsOpen: z.boolean(),
  mail: z.boolean(),
  links: z.object({
    demo: z.string().nullable(),
    about: z.string().nullable(),
    contact: z.string().nullable(),
  }),
  session: session.nullable(),
});
export type Installation = z.infer<typeof installation>;
