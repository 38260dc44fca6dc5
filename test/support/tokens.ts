import { type Client, createClient, ok } from './client.ts';

/** A program that calls with a new token of this person's, and has no cookie. */
export async function addProgram(person: Client, scope: 'read' | 'write', fields = {}) {
  const made = await ok(person.post('/api/tokens', { name: 'Shop app', scope, ...fields }));
  const headers = { authorization: `Bearer ${made.token}` };
  return {
    ...createClient(person.url, '', headers),
    id: made.id as string,
    token: made.token as string,
    headers,
  };
}
