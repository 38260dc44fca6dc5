declare const checked: unique symbol;

/** The tenant. Every query on a page's data takes one, so that none can be written without it. */
export interface PageScope {
  readonly pageId: string;
  /** Who is acting. Null for a visitor and for Askwell itself. */
  readonly userId: string | null;
  readonly [checked]: true;
}

/** Only for code that has established the right to this page: the session check, the public lookup and jobs. */
export function grantScope(pageId: string, userId: string | null): PageScope {
  return { pageId, userId } as PageScope;
}
