import type { ChatVote } from '../../../contract/chat.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import type { Counter } from '../analytics/counter.service.ts';
import { queueGapCheck } from '../analytics/missed-searches.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { updateVote } from './conversations.queries.ts';
import { holdSuggestingReply } from './picks.queries.ts';
import { countHelped } from './picks.ts';

/**
 * Only the visitor knows the two ids, and a later vote replaces the earlier, so each reply has one. A vote on a
 * picked suggestion decides whether the question before it was answered.
 */
export async function voteOnReply(
  { deps, counter }: { deps: Deps; counter: Counter },
  site: Site,
  vote: ChatVote,
): Promise<void> {
  const { scope } = site;
  const { asked, questions } = await inTransaction(deps, async (deps) => {
    const asked = await holdSuggestingReply(deps.db, scope, vote.replyId);
    const before = asked ? await countHelped(deps, scope, asked) : 0;
    if (!(await updateVote(deps.db, scope, vote))) throw new AppError('not_found', 'There is no such reply.');
    return { asked, questions: asked ? (await countHelped(deps, scope, asked)) - before : 0 };
  });
  if (asked && questions !== 0)
    counter.count(
      site,
      { kind: 'helped', questions, language: asked.language ?? undefined },
      asked.created_at,
    );
  if (!vote.helpful) await queueGapCheck(deps, scope);
}
