import { formatCount } from '../../contract/limits.ts';
import type { SiteSettings } from '../../contract/settings.ts';
import { queryClient } from './query-client.ts';

/** As in "1 draft" and "1,200 drafts". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** In the site's time zone, as its figures are. A member's screens open only once the settings are loaded. */
export function formatMoment(
  time: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  const timeZone = queryClient.getQueryData<SiteSettings>(['settings'])?.timeZone;
  return new Date(time).toLocaleString(undefined, { ...options, timeZone });
}
