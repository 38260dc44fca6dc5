import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type Finder, lookUpMessage } from './look-up.ts';
import { selectMisses } from './misses.queries.ts';
import type { Result } from './present.ts';

/** A real visitor's question that got no good answer. It goes when its conversation is deleted or expires. */
export interface Miss {
  id: string;
  /** In a form that stands alone. */
  question: string;
  visitorId: string;
  at: number;
  language: string | null;
  reason: 'declined' | 'unsure' | 'voted-down';
  /** The fingerprint of a text that the visitor had seen and that did not help. */
  rejected?: string;
}

/** The newest first. */
export async function listMisses({ db }: Deps, scope: SiteScope, limit: number): Promise<Miss[]> {
  return (await selectMisses(db, scope, limit)).flatMap((row) => {
    const results: Result[] = row.questions
      ? JSON.parse(row.questions)
      : [{ ...row, fingerprint: row.fingerprint ?? undefined }];
    return results
      .filter(({ outcome }) => outcome !== 'answered' || row.helpful === 0)
      .map(({ question, outcome, fingerprint }) => ({
        id: row.id,
        question,
        visitorId: row.visitor_id,
        at: row.created_at,
        language: row.language,
        reason: outcome === 'answered' ? 'voted-down' : outcome,
        rejected: fingerprint,
      }));
  });
}

/** Whether the chatbot is now sure of an answer to all that was asked, other than the rejected one. */
export async function isAnsweredNow(
  finder: Finder,
  scope: SiteScope,
  { question, rejected }: Pick<Miss, 'question' | 'rejected'>,
): Promise<boolean> {
  const parts = await lookUpMessage(finder, scope, question);
  return parts.every(({ sure }) => sure && sure.fingerprint !== rejected);
}
