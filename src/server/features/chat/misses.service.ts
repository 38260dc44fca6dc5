import { countShared, termSet } from '../../engine/text/term-sets.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Found } from './found.ts';
import { type Finder, lookUp, lookUpMessage } from './look-up.ts';
import { selectMisses } from './misses.queries.ts';
import { listHelpfulPicks } from './picks.ts';
import { isStillRejected } from './rejected.ts';
import { helpedBy, resultsOf } from './results.ts';

/** A real visitor's question that got no good answer. It goes when its conversation is deleted or expires. */
export interface Miss {
  id: string;
  /** In a form that stands alone. */
  question: string;
  visitorId: string;
  /** Their name in that day's searches, where those carry no id. */
  dailyVisitor: string | null;
  at: number;
  language: string | null;
  reason: 'declined' | 'unsure' | 'voted-down';
  /** The fingerprint of a text that the visitor had seen and that did not help. */
  rejected?: string;
  /** The reply that was voted down. */
  votedDownId?: string;
  /** The FAQ that was voted down. */
  faqId?: number;
}

/** A question that the chatbot was unsure of, but one of whose suggestions the visitor found helpful. */
export type Helped = Pick<Miss, 'question' | 'visitorId'> & { faqId: number };

/** The questions that got no sure and accepted answer at once, the newest first. */
async function listDoubtful(
  deps: Deps,
  scope: SiteScope,
  limit: number,
): Promise<(Miss & { helpedBy?: number })[]> {
  const rows = await selectMisses(deps.db, scope, limit);
  const picks = await listHelpfulPicks(deps, scope, rows);
  return rows.flatMap((row) =>
    resultsOf(row)
      .filter(({ outcome }) => outcome !== 'answered' || row.helpful === 0)
      .map((result) => ({
        id: row.id,
        question: result.question,
        visitorId: row.visitor_id,
        dailyVisitor: row.daily_visitor,
        at: row.created_at,
        language: row.language,
        reason: result.outcome === 'answered' ? 'voted-down' : result.outcome,
        rejected: result.fingerprint,
        votedDownId: result.outcome === 'answered' ? row.id : undefined,
        faqId: result.outcome === 'answered' ? result.faqIds?.[0] : undefined,
        helpedBy: helpedBy(result, picks.get(row.id) ?? []),
      })),
  );
}

export async function listMisses(deps: Deps, scope: SiteScope, limit: number): Promise<Miss[]> {
  return (await listDoubtful(deps, scope, limit)).filter(({ helpedBy }) => !helpedBy);
}

export async function listHelped(deps: Deps, scope: SiteScope, limit: number): Promise<Helped[]> {
  return (await listDoubtful(deps, scope, limit)).flatMap(({ question, visitorId, helpedBy }) =>
    helpedBy ? { question, visitorId, faqId: helpedBy } : [],
  );
}

/** Whether the chatbot is now sure of an answer to all that was asked, other than the rejected one. */
export async function isAnsweredNow(
  finder: Finder,
  scope: SiteScope,
  { question, rejected, votedDownId }: Pick<Miss, 'question' | 'rejected' | 'votedDownId'>,
): Promise<boolean> {
  const parts = await lookUpMessage(finder, scope, question);
  for (const { sure, question } of parts) {
    if (!sure || sure.fingerprint === rejected) return false;
    if (votedDownId && (await isStillRejected(finder.deps, scope, votedDownId, question, sure))) return false;
  }
  return true;
}

/** Whether search now shows an FAQ that answers a query or has all its words. One word in common is not enough. */
export async function isFoundNow(
  finder: Finder,
  scope: SiteScope,
  { question }: Pick<Miss, 'question'>,
): Promise<boolean> {
  const ids = (await finder.search.find(scope, question, finder.language)).map(({ id }) => id);
  if (ids.length === 0) return false;
  const { sure, related } = await lookUp(finder, scope, question);
  const asked = termSet(question);
  const covers = (found: Found): boolean =>
    found === sure ||
    countShared(asked, termSet([...found.wordings, found.readText()].join('\n'))) === asked.size;
  return related.some((found) => ids.includes(found.source.faqId ?? 0) && covers(found));
}
