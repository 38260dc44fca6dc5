import { randomUUID } from 'node:crypto';
import { createClient, type Owner, ok, PASSWORD } from './client.ts';

/** A colleague who has accepted the owner's invitation and is signed in. */
export async function addColleague(owner: Owner, email = `${randomUUID()}@example.com`) {
  const { link } = await ok(owner.post('/api/invitations', { invitee: email }));
  const client = createClient(owner.url);
  await ok(client.post('/api/join', { token: new URL(link).searchParams.get('token'), password: PASSWORD }));
  return { ...client, email };
}
