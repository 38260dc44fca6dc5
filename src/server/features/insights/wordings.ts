import type { GapReason } from '../../../contract/insights.ts';
import { toWording } from '../../../contract/personal-details.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listMissedSearches } from '../analytics/missed-searches.service.ts';
import { listMisses } from '../chat/misses.service.ts';
import { getSite } from '../sites/sites.service.ts';

/** One time that a visitor went without an answer. */
export interface Ask {
  /** As it was typed. It goes back to the chatbot and nowhere else. */
  question: string;
  visitor: string;
  at: number;
  language: string;
  reason: GapReason;
  /** The fingerprint of an answer that did not help. */
  rejected?: string;
  /** The reply that was voted down. */
  votedDownId?: string;
  /** The FAQ that was voted down. */
  faqId?: number;
}

/** Asks that differ only in case, punctuation or personal details. */
export interface Wording {
  hash: string;
  /** With personal details masked. */
  text: string;
  asks: Ask[];
}

// Every wording is compared with the others and put to the chatbot, which sets these bounds.
export const LATEST_ASKS = 5000;
const MOST_WORDINGS = 1000;

export function countVisitors(asks: Ask[]): number {
  return new Set(asks.map((ask) => ask.visitor)).size;
}

async function listAsks(deps: Deps, scope: SiteScope): Promise<Ask[]> {
  // Earlier releases did not note it.
  const own = (await getSite(deps, scope)).settings.language;
  const misses = await listMisses(deps, scope, LATEST_ASKS);
  // Whoever searches in vain and then asks the chatbot is one visitor, though only the chat has their id.
  const ids = new Map(misses.map(({ dailyVisitor, visitorId }) => [dailyVisitor, visitorId]));
  const chats = misses.map(
    ({ question, visitorId, at, reason, rejected, language, votedDownId, faqId }): Ask => ({
      question,
      visitor: visitorId,
      at,
      language: language ?? own,
      reason: reason === 'voted-down' ? 'votedDown' : reason,
      rejected,
      votedDownId,
      faqId,
    }),
  );
  const searches = (await listMissedSearches(deps, scope, LATEST_ASKS)).map(
    ({ query, visitor, at, language }): Ask => ({
      question: query,
      visitor: ids.get(visitor) ?? visitor,
      at,
      language: language ?? own,
      reason: 'noResult',
    }),
  );
  return [...chats, ...searches].sort((a, b) => a.at - b.at || (a.question < b.question ? -1 : 1));
}

/** The same for wordings that differ only in case or punctuation, and undefined for one without words. */
function hashOf(scope: SiteScope, text: string): string | undefined {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? sha256(`${scope.siteId} ${words.join(' ')}`).slice(0, 16) : undefined;
}

/** The wordings that visitors asked in vain, in the order in which they first came up. */
export async function listWordings(deps: Deps, scope: SiteScope): Promise<Wording[]> {
  const wordings = new Map<string, Wording>();
  for await (const asks of inBatches(await listAsks(deps, scope))) {
    for (const ask of asks) {
      const text = toWording(ask.question);
      const hash = hashOf(scope, text);
      if (!hash) continue;
      const wording = wordings.get(hash) ?? { hash, text, asks: [] };
      // A search has lost its capitals.
      if (ask.reason !== 'noResult' && wording.text === wording.text.toLowerCase()) wording.text = text;
      wording.asks.push(ask);
      wordings.set(hash, wording);
    }
  }
  const kept = new Set(
    [...wordings.values()]
      .map((wording) => ({
        wording,
        visitors: countVisitors(wording.asks),
        at: wording.asks.at(-1)?.at ?? 0,
      }))
      .sort((a, b) => b.visitors - a.visitors || b.at - a.at)
      .slice(0, MOST_WORDINGS)
      .map(({ wording }) => wording),
  );
  return [...wordings.values()].filter((wording) => kept.has(wording));
}
