import type { Faq } from '../../../contract/faqs.ts';
import { useSettings } from '../settings/queries.ts';

export function useTimeZone(): string | undefined {
  return useSettings().data?.timeZone;
}

/** What an FAQ's two times mean as of now, as in "Ends 3 Jan 2030, 23:59". Undefined where they have nothing to say. */
export function describeTimes(
  { publishAt, expiresAt }: Pick<Faq, 'publishAt' | 'expiresAt'>,
  timeZone: string,
): string | undefined {
  const format = (time: string): string =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short', timeZone });
  if (expiresAt && Date.parse(expiresAt) <= Date.now()) return `Ended ${format(expiresAt)}`;
  if (publishAt && Date.parse(publishAt) > Date.now())
    return `Shown from ${format(publishAt)}${expiresAt ? ` to ${format(expiresAt)}` : ''}`;
  return expiresAt ? `Ends ${format(expiresAt)}` : undefined;
}
