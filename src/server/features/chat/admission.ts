import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import { type RateLimit, spend } from '../../platform/rate-limits.ts';
import type { PageScope } from '../../platform/scope.ts';
import { DAY, HOUR, MINUTE } from '../../platform/time.ts';
import type { PageDirectory } from '../pages/directory.service.ts';
import type { Page } from '../pages/pages.service.ts';

/** An address has a limit for the day too, so that one visitor cannot use up the page's. */
export interface Allowance {
  byAddress: RateLimit[];
  byPage: RateLimit;
}

export const CHATS: Allowance = {
  byAddress: [
    { name: 'chat-address', max: 30, windowMs: MINUTE, what: 'chat messages' },
    { name: 'chat-address-day', max: 500, windowMs: DAY, what: 'chat messages' },
  ],
  byPage: { name: 'chat-page', max: 5000, windowMs: DAY, what: 'chat messages on this page today' },
};

export const LEFT_MESSAGES: Allowance = {
  byAddress: [
    { name: 'message-address', max: 5, windowMs: HOUR, what: 'messages' },
    { name: 'message-address-day', max: 20, windowMs: DAY, what: 'messages' },
  ],
  byPage: { name: 'message-page', max: 200, windowMs: DAY, what: 'messages on this page today' },
};

export const MAILS: RateLimit = { name: 'message-mail', max: 50, windowMs: DAY, what: 'mails' };
export const VOTES: RateLimit = { name: 'chat-vote', max: 30, windowMs: MINUTE, what: 'votes' };

export async function admit(deps: Deps, allowance: Allowance, scope: PageScope, ip: string): Promise<void> {
  for (const limit of allowance.byAddress) await spend(deps, limit, ip);
  await spend(deps, allowance.byPage, scope.pageId);
}

export async function pageWithChatbot(pages: PageDirectory, publicId: string): Promise<Page> {
  const page = await pages.get(publicId);
  if (!page.settings.chatbot) throw new AppError('forbidden', 'The chatbot is turned off for this page.');
  return page;
}
