import { addDays, type Day } from '../../../contract/days.ts';
import { screenPath } from '../../../contract/site-choice.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import type { Clashes } from '../upkeep/clashes.service.ts';
import { PARTS, type Part } from './parts.ts';
import { selectReader } from './subscriptions.queries.ts';

const DAYS = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** Mails the seven days up to `lastDay` to the scope's user. False if they don't want it, or the week was empty. */
export async function mailWeek(
  deps: Deps,
  clashes: Clashes,
  scope: SiteScope,
  lastDay: Day,
): Promise<boolean> {
  const reader = await selectReader(deps.db, scope);
  if (!reader || !deps.sendMail) return false;
  const site = await getSite(deps, scope);
  const period = { from: addDays(lastDay, -6), to: lastDay };
  const parts: Part[] = [];
  for (const make of PARTS) parts.push(await make(deps, { site, period, role: reader.role, clashes }));
  const filled = parts.filter(({ lines }) => lines.length > 0);
  if (!filled.some(({ isNews }) => isNews)) return false;

  const { publicUrl } = deps.config;
  const unsubscribe = `${publicUrl}/unsubscribe?token=${reader.token}`;
  await deps.sendMail({
    to: reader.email,
    subject: `${site.settings.pageName}: the week of ${DAYS.format(new Date(period.from))}`,
    text: [
      ...filled.map(({ title, lines, screen }) =>
        [title, ...lines, publicUrl + screenPath(screen, scope.siteId)].join('\n'),
      ),
      `Stop this weekly mail:\n${unsubscribe}`,
    ].join('\n\n'),
    // RFC 8058: the mail program offers a button that posts to the address.
    headers: {
      'List-Unsubscribe': `<${unsubscribe}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  });
  return true;
}
