const TRACKING = /^(?:utm_.*|gclid|fbclid|msclkid|mc_.*|_ga|_gl|ref|srsltid|phpsessid|jsessionid|_wpnonce)$/i;

/** The address without the parts that differ from visit to visit, or that lead to the same page. */
export function withoutTracking(address: string): string {
  const url = new URL(address);
  url.hash = '';
  for (const name of [...url.searchParams.keys()]) if (TRACKING.test(name)) url.searchParams.delete(name);
  return url.href;
}
