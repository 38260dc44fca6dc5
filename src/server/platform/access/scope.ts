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

/** Only for a site id that came from our own tables: a membership, the public directory, a job or a due row. */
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
