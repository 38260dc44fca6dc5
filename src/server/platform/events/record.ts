import type { EventType } from '../../../contract/events.ts';
import type { SiteScope } from '../access/scope.ts';
import { inBatches } from '../time/batches.ts';
import type { Deps } from '../wiring/deps.ts';
import { insertEvents, selectActor, takeEventIds } from './events.queries.ts';

export interface NewEvent {
  type: EventType;
  subject?: string | number;
  label: string;
}

/** Notes what the scope's user did. Call it inside the write's transaction, so that both happen or neither. */
export async function recordEvents({ db }: Deps, scope: SiteScope, events: NewEvent[]): Promise<void> {
  if (!db.isTransaction) throw new Error("An event belongs in its write's transaction.");
  if (events.length === 0) return;
  const first = await takeEventIds(db, scope, events.length);
  const shared = { page_id: scope.siteId, created_at: Date.now(), actor: await selectActor(db, scope) };
  const rows = events.map(({ type, subject, label }, index) => ({
    ...shared,
    id: first + index,
    type,
    subject: subject?.toString() ?? null,
    label,
  }));
  for await (const batch of inBatches(rows)) await insertEvents(db, batch);
}
