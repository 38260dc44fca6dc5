import { formatCount } from '../../../contract/limits.ts';
import type { Audience } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import { countDown, countUpTo, selectCount } from '../../platform/database/counters.queries.ts';
import { explainError, isDiskFull } from '../../platform/errors/explain-error.ts';
import { DAY } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';

/** Visitors' chats stop at this part of the daily cap, so that the rest is always there for owners. */
const VISITORS_SHARE = 0.75;

function today(): { calls: string; visitors: string; midnight: number } {
  const day = Math.floor(Date.now() / DAY);
  return {
    calls: `model-calls:${day}`,
    visitors: `model-calls-by-visitors:${day}`,
    midnight: (day + 1) * DAY,
  };
}

export async function countCall({ db, config }: Deps, audience: Audience): Promise<void> {
  const { calls, visitors, midnight } = today();
  const capped = new WriterError(
    'service',
    `Today's limit of ${formatCount(config.llmDailyCalls)} calls to the language model is used up (LLM_DAILY_CALLS). It starts again at midnight UTC.`,
  );
  const visitorCap = Math.floor(config.llmDailyCalls * VISITORS_SHARE);
  if (audience === 'visitor' && !(await countUpTo(db, visitors, visitorCap, midnight))) throw capped;
  if (await countUpTo(db, calls, config.llmDailyCalls, midnight)) return;
  if (audience === 'visitor') await countDown(db, visitors);
  throw capped;
}

/** A call that cannot be counted is not made. As a failure of the model, that leaves visitors the built-in answer. */
export function refuseUncounted(error: unknown): never {
  throw isDiskFull(error) ? new WriterError('service', explainError(error).message) : error;
}

export function callsToday({ db }: Deps): Promise<number> {
  return selectCount(db, today().calls);
}
