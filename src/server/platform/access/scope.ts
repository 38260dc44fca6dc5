declare const checked: unique symbol;

/** The tenant. Every query on a site's data takes one, so that none can be written without it. */
export interface SiteScope {
  readonly siteId: string;
  /** Who is acting. Null for a visitor and for Askwell itself. */
  readonly userId: string | null;
  /** Set where a program acts for the user, with their token of this name. */
  readonly tokenName: string | null;
  readonly [checked]: true;
}

/** Only for code that has established the right to this site: the session check, the public lookup and jobs. */
export function grantScope(
  siteId: string,
  userId: string | null,
  tokenName: string | null = null,
): SiteScope {
  return { siteId, userId, tokenName } as SiteScope;
}

/** For what Askwell concludes by itself, in a job that somebody's write happened to start. */
export function asAskwell({ siteId }: SiteScope): SiteScope {
  return grantScope(siteId, null);
}
