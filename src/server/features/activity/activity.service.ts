import { setImmediate } from 'node:timers/promises';
import type { Activity, ActivityLine } from '../../../contract/activity.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import { DAY } from '../../platform/time/durations.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import {
  deleteEventsBefore,
  type EventFilter,
  type EventRow,
  selectActors,
  selectEvents,
  selectEventsById,
  selectLines,
  selectSitesWithEventsBefore,
} from './activity.queries.ts';

const PRUNED_AT_ONCE = 500;

export interface ActivityQuery {
  person?: string;
  faqId?: number;
  line?: number;
  before?: number;
  limit: number;
}

function toLine({ id, created_at, actor, token_name, type, detail, subject, label }: EventRow): ActivityLine {
  return { id, at: created_at, actor, token: token_name, type, detail, count: 1, subject, label };
}

async function listLines({ db }: Deps, scope: SiteScope, filter: EventFilter): Promise<ActivityLine[]> {
  const lines = await selectLines(db, scope, filter);
  const lastIds = lines.map((line) => line.lastId);
  const rows = await mapInBatches(lastIds, (ids) => selectEventsById(db, scope, ids));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return lines.flatMap(({ id, lastId, subjects }) => {
    const last = byId.get(lastId);
    return last ? { ...toLine(last), id, count: Math.max(1, subjects) } : [];
  });
}

/** The newest first. Asked for one FAQ or one line, it gives each event by itself. */
export async function listActivity(
  deps: Deps,
  scope: SiteScope,
  { person, faqId, line, before, limit }: ActivityQuery,
): Promise<Activity> {
  const withPeople = await actorMay(deps.db, scope, 'manage');
  const filter = { actor: person, subject: faqId?.toString(), line, withPeople, before, limit: limit + 1 };
  const found =
    faqId === undefined && line === undefined
      ? await listLines(deps, scope, filter)
      : (await selectEvents(deps.db, scope, filter)).map(toLine);
  const lines = found.slice(0, limit);
  return { lines, next: found.length > limit ? (lines.at(-1)?.id ?? null) : null };
}

/** Those who have left are among them, for as long as what they did is kept. */
export async function listActors({ db }: Deps, scope: SiteScope): Promise<string[]> {
  return selectActors(db, scope, await actorMay(db, scope, 'manage'));
}

export async function pruneEvents({ db }: Deps, now = Date.now()): Promise<void> {
  const cutOff = now - LIMITS.eventDays * DAY;
  for (const siteId of await selectSitesWithEventsBefore(db, cutOff)) {
    while ((await deleteEventsBefore(db, siteId, cutOff, PRUNED_AT_ONCE)) > 0) await setImmediate();
  }
}
