import { type RateLimit, spendAtOnce } from '../../platform/access/rate-limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { DAY, HOUR, MINUTE } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { SiteDirectory } from '../sites/directory.service.ts';
import type { Site } from '../sites/sites.service.ts';

/** An address has a limit for the day too, so that one visitor cannot use up the site's. */
export interface Allowance {
  byAddress: RateLimit[];
  bySite: RateLimit;
}

export const CHATS: Allowance = {
  byAddress: [
    { name: 'chat-address', max: 30, windowMs: MINUTE, what: 'chat messages' },
    { name: 'chat-address-day', max: 500, windowMs: DAY, what: 'chat messages' },
  ],
  bySite: { name: 'chat-page', max: 5000, windowMs: DAY, what: 'chat messages on this page today' },
};

export const LEFT_MESSAGES: Allowance = {
  byAddress: [
    { name: 'message-address', max: 5, windowMs: HOUR, what: 'messages' },
    { name: 'message-address-day', max: 20, windowMs: DAY, what: 'messages' },
  ],
  bySite: { name: 'message-page', max: 200, windowMs: DAY, what: 'messages on this page today' },
};

export const MAILS: RateLimit = { name: 'message-mail', max: 50, windowMs: DAY, what: 'mails' };
export const VOTES: RateLimit = { name: 'chat-vote', max: 30, windowMs: MINUTE, what: 'votes' };

export async function admit(deps: Deps, allowance: Allowance, scope: SiteScope, ip: string): Promise<void> {
  for (const limit of allowance.byAddress) await spendAtOnce(deps, limit, ip);
  await spendAtOnce(deps, allowance.bySite, scope.siteId);
}

export async function siteWithChatbot(sites: SiteDirectory, publicId: string): Promise<Site> {
  const site = await sites.get(publicId);
  if (!site.settings.chatbot) throw new AppError('forbidden', 'The chatbot is turned off for this page.');
  return site;
}
