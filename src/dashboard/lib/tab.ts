import type { Session } from '../../contract/accounts.ts';
import { ACCOUNT_HEADER, SITE_HEADER, SITE_PARAMETER } from '../../contract/site-choice.ts';

// All tabs share one cookie, so each says with every call whose tab it is and which site it shows.

let tab: { publicId?: string | null; email?: string } = {};

/** Browsers may forbid storage. The address then still names the site. */
export function withStorage<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function siteInAddress(): string | null {
  return new URLSearchParams(location.search).get(SITE_PARAMETER);
}

/** Before the first call: the site of the address, else of this tab before its reload, else of the tab used last. */
export function openTab(): void {
  const stored = withStorage(() => sessionStorage.getItem('site') ?? localStorage.getItem('site'));
  tab = { publicId: siteInAddress() ?? stored };
}

export function bindTab(session: Session | null): void {
  tab = session ?? {};
  withStorage(() => sessionStorage.setItem('site', tab.publicId ?? ''));
}

/** Makes this tab's site the one that new tabs open. */
export function preferSite(publicId: string): void {
  withStorage(() => localStorage.setItem('site', publicId));
}

export function tabHeaders(): Record<string, string> {
  return {
    ...(tab.publicId && { [SITE_HEADER]: encodeURIComponent(tab.publicId) }),
    ...(tab.email && { [ACCOUNT_HEADER]: encodeURIComponent(tab.email) }),
  };
}

/** For links and frames, which cannot send a header. */
export function onThisSite(path: string): string {
  return `${path}${path.includes('?') ? '&' : '?'}publicId=${tab.publicId}`;
}
