import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { grantScope } from '../../platform/access/scope.ts';
import { type NewEvent, recordEvents } from '../../platform/events/record.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { DAY, HOUR } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import type { Gaps } from './gaps.ts';
import { replaceOpen, selectChangedSitesWithGaps, selectOpen } from './open-gaps.queries.ts';
import type { Topic } from './topics.ts';

type Run = JobRun<'note-gaps'>;

/** A look costs more with each wording, so a busy site is looked at less often: every 30 seconds at the least. */
const REST_PER_WORDING_MS = 30;
const NEWS_MS = 7 * DAY;

/** Records each gap that has opened. It is not done if time ran out before all had been put to the chatbot. */
async function noteGaps(
  deps: Deps,
  gaps: Gaps,
  { scope, write }: Run,
): Promise<{ wordings: number; isDone: boolean }> {
  const known = await selectOpen(deps.db, scope);
  const isKnown = (topic: Topic): boolean => topic.some(({ hash }) => known.has(hash));
  // An older gap is no news until somebody asks again.
  const isNews = (topic: Topic): boolean =>
    !isKnown(topic) && topic.some(({ asks }) => asks.some(({ at }) => at > Date.now() - NEWS_MS));

  const topics = await gaps.listTopics(scope);
  const verdicts = await gaps.judge(scope, [...topics.filter(isNews), ...topics.filter(isKnown)]);
  const open = verdicts
    .filter(({ topic, state }) => state === 'open' || (state === 'unchecked' && isKnown(topic)))
    .map(({ topic }) => topic);
  const hashes = new Set(open.flat().map(({ hash }) => hash));
  const events = open
    .filter(isNews)
    .map(([{ hash }]): NewEvent => ({ type: 'gap.opened', subject: hash, label: '', implied: true }));

  if (!isDeepStrictEqual(hashes, known)) {
    await write(async (deps) => {
      await recordEvents(deps, scope, events);
      await replaceOpen(deps.db, scope, hashes);
    });
  }
  return { wordings: topics.flat().length, isDone: verdicts.every(({ state }) => state !== 'unchecked') };
}

export function createGapWatch(deps: Deps, gaps: Gaps): (run: Run) => Promise<void> {
  const restsUntil = new LRUCache<string, number>({ max: 1000 });

  return async (run) => {
    const { siteId } = run.scope;
    const rest = (): number => (restsUntil.get(siteId) ?? 0) - performance.now();
    if (rest() <= 0) {
      const { wordings, isDone } = await noteGaps(deps, gaps, run);
      restsUntil.set(siteId, performance.now() + wordings * REST_PER_WORDING_MS);
      if (isDone) return;
    }
    await run.write((deps) => queueJob(deps, run.scope, 'note-gaps', {}, Math.ceil(rest())));
  };
}

/** A gap that has closed must be noticed too, or its opening again would not be. */
export async function lookForClosedGaps(deps: Deps): Promise<void> {
  for (const siteId of await selectChangedSitesWithGaps(deps.db, Date.now() - 2 * HOUR))
    await queueJob(deps, grantScope(siteId, null), 'note-gaps', {});
}
