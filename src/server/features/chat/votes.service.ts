import type { ChatVote } from '../../../contract/chat.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { type Deps, inTransaction } from '../../platform/wiring/deps.ts';
import type { Counter, VisitorEvent } from '../analytics/counter.service.ts';
import { queueGapCheck } from '../analytics/missed-searches.service.ts';
import type { Site } from '../sites/sites.service.ts';
import { type MessageRow, replaceVote, selectConversation } from './conversations.queries.ts';
import { holdSuggestingReply } from './picks.queries.ts';
import { countHelped } from './picks.ts';
import { resultsOf } from './results.ts';

/** `reply` still holds the vote before, if there was one. */
function toEvent(reply: MessageRow, isHelpful: boolean): VisitorEvent {
  const unhelpful = Number(!isHelpful) - Number(reply.helpful === 0);
  const answered = reply.counted ? resultsOf(reply).filter(({ outcome }) => outcome === 'answered') : [];
  return {
    kind: 'chat-vote',
    helpful: Number(isHelpful) - Number(reply.helpful === 1),
    unhelpful,
    rejected: unhelpful * answered.length,
  };
}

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
  const { reply, asked, questions } = await inTransaction(deps, async (deps) => {
    const asked = await holdSuggestingReply(deps.db, scope, vote.replyId);
    const before = asked ? await countHelped(deps, scope, asked) : 0;
    const reply = await replaceVote(deps.db, scope, vote);
    if (!reply) throw new AppError('not_found', 'There is no such reply.');
    return { reply, asked, questions: asked ? (await countHelped(deps, scope, asked)) - before : 0 };
  });
  if ((await selectConversation(deps.db, scope, vote.conversationId))?.sender === 'visitor')
    counter.count(site, toEvent(reply, vote.helpful), reply.created_at);
  if (asked && questions !== 0)
    counter.count(
      site,
      { kind: 'helped', questions, language: asked.language ?? undefined },
      asked.created_at,
    );
  if (!vote.helpful) await queueGapCheck(deps, scope);
}
