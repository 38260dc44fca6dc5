/** The query parameter that carries a signed link's token, on any page of a private site. */
export const LINK_PARAMETER = 'access';

/** What the dashboard gives an owner's developer to copy. */
export function signingExample(siteAddress: string): string {
  return `import { SignJWT } from 'jose';

export async function helpLink(secret) {
  const token = await new SignJWT()
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('5 minutes')
    .sign(new TextEncoder().encode(secret));
  return '${siteAddress}?${LINK_PARAMETER}=' + token;
}`;
}
