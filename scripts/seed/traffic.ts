import type { Counter } from '../../src/server/features/analytics/counter.service.ts';
import { linksIn } from '../../src/server/features/analytics/links.service.ts';
import { builtInAnswer } from '../../src/server/features/chat/answer.ts';
import { openConversation, recordExchange } from '../../src/server/features/chat/conversations.service.ts';
import { voteOnReply } from '../../src/server/features/chat/votes.service.ts';
import type { Search } from '../../src/server/features/search/search.service.ts';
import type { Site } from '../../src/server/features/sites/sites.service.ts';
import { DAY } from '../../src/server/platform/time/durations.ts';
import type { Deps } from '../../src/server/platform/wiring/deps.ts';
import { type Chance, createChance } from './chance.ts';
import { CHATS, SEARCHES, type ShopFaq } from './shop.ts';

export interface Shop {
  deps: Deps;
  search: Search;
  counter: Counter;
  site: Site;
  faqs: (ShopFaq & { id: number })[];
}

interface Visit {
  visitor: string;
  at: number;
  chance: Chance;
}

/** A month, and the month before to compare it with. */
export const DAYS = 60;
/** Sunday first. */
const WEEK = [0.75, 1.2, 1.1, 1.05, 1, 0.9, 0.65];

function read({ counter, site, faqs }: Shop, { visitor, at, chance }: Visit): void {
  const faq = chance.pick(faqs.map((faq) => [faq, faq.interest]));
  const [name] = faq.tags;
  const [href] = linksIn(faq.answer);
  if (name && chance.happens(0.25)) counter.count(site, { kind: 'category', name }, at);
  counter.count(site, { kind: 'faq', faqId: faq.id }, at);
  if (href && chance.happens(faq.followed ?? 0))
    counter.count(site, { kind: 'link', faqId: faq.id, href }, at);
  if (!chance.happens(0.1)) return;
  counter.count(
    site,
    { kind: 'vote', visitor, faqId: faq.id, helpful: chance.happens(faq.helpful ?? 0.92) },
    at,
  );
}

async function lookFor({ counter, site, search }: Shop, { visitor, at, chance }: Visit): Promise<void> {
  const query = chance.pick(Object.entries(SEARCHES));
  const found = (await search.find(site.scope, query)).length > 0;
  counter.count(site, { kind: 'search', visitor, query, found }, at);
}

/** The replies are the real chatbot's. */
async function chat(
  { deps, counter, site, search, faqs }: Shop,
  { visitor, at, chance }: Visit,
): Promise<void> {
  const message = chance.pick(Object.entries(CHATS));
  const answer = await builtInAnswer(deps, search, site, { message });
  const conversation = await openConversation(deps, site.scope, { id: visitor, sender: 'visitor' });
  const replyId = await recordExchange(deps, site.scope, conversation, {
    message,
    answer,
    at,
  });
  counter.count(site, { kind: 'chat', outcome: answer.outcome }, at);

  const source = faqs.find(({ id }) => id === answer.sources[0]?.faqId);
  if (answer.outcome !== 'answered' || !chance.happens(0.4)) return;
  const vote = { publicId: site.scope.siteId, conversationId: conversation.id, replyId };
  await voteOnReply({ deps, counter }, site, { ...vote, helpful: chance.happens(source?.helpful ?? 1) });
}

/** Slowly growing traffic with quiet weekends, up to this moment. Gives the number of visits. */
export async function playTraffic(shop: Shop): Promise<number> {
  const chance = createChance(20_260_301);
  const now = Date.now();
  const visitors: string[] = [];
  for (let day = 0; day < DAYS; day++) {
    const midnight = (Math.floor(now / DAY) - DAYS + 1 + day) * DAY;
    const visits =
      (50 + 0.7 * day) * (WEEK[new Date(midnight).getUTCDay()] ?? 1) * (0.85 + 0.3 * chance.next());
    for (let at = midnight; at < Math.min(now, midnight + DAY); at += Math.ceil(DAY / visits)) {
      const returning = chance.happens(0.25) ? visitors.at(-Math.ceil(200 * chance.next())) : undefined;
      const visit = {
        visitor: returning ?? `visitor-${chance.next().toString(36).slice(2, 11)}`,
        at,
        chance,
      };
      visitors.push(visit.visitor);
      shop.counter.count(shop.site, { kind: 'visit', visitor: visit.visitor }, at);
      if (chance.happens(0.18)) await lookFor(shop, visit);
      while (chance.happens(0.58)) read(shop, visit);
      if (chance.happens(0.07)) await chat(shop, visit);
    }
    await shop.counter.flush();
  }
  return visitors.length;
}
