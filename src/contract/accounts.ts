import { z } from 'zod';
import { line, text } from './fields.ts';
import { MIN_PASSWORD_CHARS } from './limits.ts';
import { INVITED_ROLES, ROLES } from './roles.ts';

export const emailAddress = line
  .toLowerCase()
  .max(254, 'That email address is too long.')
  .regex(/^[^\s@<>(),;:"]+@[^\s@<>(),;:"]+\.[^\s@<>(),;:".]+$/, 'Please enter a valid email address.');

export const newPassword = text
  .min(MIN_PASSWORD_CHARS, `A password needs at least ${MIN_PASSWORD_CHARS} characters.`)
  .max(1000, 'A password can have at most 1,000 characters.');

const givenPassword = text.max(1000);
export const linkToken = text.max(200);

export const signUpInput = z.object({ email: emailAddress, password: newPassword });
export const signInInput = z.object({ email: line.toLowerCase().max(254), password: givenPassword });
export const passwordByLink = z.object({ token: linkToken, password: newPassword });
export const joinInput = z.object({
  token: linkToken,
  password: givenPassword
    .optional()
    .describe("A new password, or that of the invited address's account. Not needed when signed in as it."),
});
export type JoinInput = z.infer<typeof joinInput>;
export const changePasswordInput = z.object({ password: givenPassword, newPassword });
/** For what cannot be undone. */
export const confirmation = z.object({ password: givenPassword });
export type Credentials = z.infer<typeof signInInput>;

export const session = z.object({
  email: z.string(),
  publicId: z.string(),
  role: z.enum(ROLES),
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

const invitedRole = z.enum(INVITED_ROLES, 'The role must be "colleague" or "writer".');

/** Not `email`, which in an owner's call names the caller. */
export const inviteInput = z.object({ invitee: emailAddress, role: invitedRole.default('colleague') });

export const roleInput = z.object({ role: invitedRole });

const invitation = z.object({ id: z.string(), email: z.string(), role: invitedRole, expiresAt: z.number() });

/** The link is shown this once: only its hash is kept. */
export const newInvitation = invitation.extend({ link: z.string(), mailed: z.boolean() });
export type NewInvitation = z.infer<typeof newInvitation>;

export const people = z.object({
  members: z.array(
    session.pick({ email: true, role: true }).extend({
      id: z.string(),
      onlySite: z.boolean().describe('Removing them would delete their account.'),
    }),
  ),
  invitations: z.array(invitation),
});
export type People = z.infer<typeof people>;

export const invitationPreview = z.object({
  email: z.string(),
  pageName: z.string(),
  owner: z.string().optional(),
  role: invitedRole,
  hasAccount: z.boolean(),
});
export type InvitationPreview = z.infer<typeof invitationPreview>;
