import type { SiteScope } from '../../platform/access/scope.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { MessageRow } from './conversations.queries.ts';
import { selectHelpfulPicks, selectUnsureReplies } from './picks.queries.ts';
import { faqIdsIn, helpedBy, resultsOf } from './results.ts';

/** The id of the reply that last suggested an FAQ. */
export async function findSuggestion(
  { db }: Deps,
  scope: SiteScope,
  conversationId: string,
  faqId: number,
): Promise<string | undefined> {
  return (await selectUnsureReplies(db, scope, conversationId)).find((reply) =>
    faqIdsIn(reply).includes(faqId),
  )?.id;
}

/** By a reply's id, its suggestions that were picked and voted helpful. */
export async function listHelpfulPicks(
  { db }: Deps,
  scope: SiteScope,
  replies: Pick<MessageRow, 'id' | 'outcome'>[],
): Promise<Map<string | null, number[]>> {
  const ids = replies.filter(({ outcome }) => outcome === 'unsure').map(({ id }) => id);
  const picks = new Map<string | null, number[]>();
  for (const pick of await mapInBatches(ids, (some) => selectHelpfulPicks(db, scope, some)))
    picks.set(pick.suggested_in, [...(picks.get(pick.suggested_in) ?? []), ...faqIdsIn(pick)]);
  return picks;
}

/** How many of the questions that a reply was unsure of its suggestions have settled. */
export async function countHelped(deps: Deps, scope: SiteScope, reply: MessageRow): Promise<number> {
  const helpful = (await listHelpfulPicks(deps, scope, [reply])).get(reply.id) ?? [];
  return resultsOf(reply).filter((result) => helpedBy(result, helpful)).length;
}
