/** Names the site that a call is about, by its public id. */
export const SITE_HEADER = 'askwell-site';
/** Names whom the caller takes to be signed in, by their URI-encoded email address. */
export const ACCOUNT_HEADER = 'askwell-account';

/** Names the site in an address of the dashboard. */
export const SITE_PARAMETER = 'site';

/** The address of a screen of the dashboard, on a given site. */
export function screenPath(screen: string, publicId: string): string {
  return `${screen}${screen.includes('?') ? '&' : '?'}${SITE_PARAMETER}=${publicId}`;
}
