import { randomUUID } from 'node:crypto';
import type { InvitedRole } from '../../src/contract/roles.ts';
import { type Client, createClient, ok, PASSWORD } from './client.ts';

/** The token of a new invitation. */
export async function invitationTo(owner: Client, invitee: string, role?: InvitedRole) {
  const { link } = await ok(owner.post('/api/invitations', { invitee, role }));
  return new URL(link).searchParams.get('token');
}

async function addPerson(owner: Client, role: InvitedRole, email = `${randomUUID()}@example.com`) {
  const client = createClient(owner.url);
  await ok(client.post('/api/join', { token: await invitationTo(owner, email, role), password: PASSWORD }));
  return { ...client, email };
}

/** A colleague who has accepted the owner's invitation and is signed in. */
export function addColleague(owner: Client, email?: string) {
  return addPerson(owner, 'colleague', email);
}

/** Likewise, a writer. */
export function addWriter(owner: Client, email?: string) {
  return addPerson(owner, 'writer', email);
}
