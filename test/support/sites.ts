import { type Client, createClient, ok } from './client.ts';
import { invitationTo } from './colleague.ts';

/** The same person, with every call naming the site in its header. */
export function onSite(person: Client, publicId: string) {
  return { ...createClient(person.url, person.cookie(), { 'Askwell-Site': publicId }), publicId };
}

export async function addSite(person: Client, pageName = 'Second') {
  return onSite(person, (await ok(person.post('/api/sites', { pageName }))).publicId);
}

/** Somebody who is signed in accepts an invitation to the owner's site. */
export async function joinSite(
  person: Client & { email: string },
  owner: Client,
  role?: 'colleague' | 'writer',
) {
  const token = await invitationTo(owner, person.email, role);
  return onSite(person, (await ok(person.post('/api/join', { token }))).publicId);
}

export async function idOf(owner: Client, email: string): Promise<string> {
  return (await ok(owner.get('/api/people'))).members.find((member) => member.email === email).id;
}
