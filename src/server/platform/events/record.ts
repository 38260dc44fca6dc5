import type { EventType } from '../../../contract/events.ts';
import type { SiteScope } from '../access/scope.ts';
import { noteWrite } from '../repeats/note-write.ts';
import { inBatches } from '../time/batches.ts';
import { MINUTE } from '../time/durations.ts';
import type { Deps } from '../wiring/deps.ts';
import {
  clearLabels,
  type EventRow,
  insertEvents,
  selectActor,
  selectLastListed,
  takeEventIds,
} from './events.queries.ts';

export interface NewEvent {
  type: EventType;
  subject?: string | number;
  label: string;
  /** How it happened, where the type leaves that open. */
  detail?: string;
  /** Another event of this write tells people the same, so this one is for programs alone, and keeps no label. */
  implied?: boolean;
}

/** A job or a review makes one write an FAQ, and still reads as one line. */
const SAME_SITTING_MS = 10 * MINUTE;

/** Events of one kind share a line. Without a subject, the label is all that tells them apart. */
function kindOf({ type, detail, subject, label }: EventRow): string {
  return `${type}\n${detail}\n${subject === null ? label : ''}`;
}

/** Notes what the scope's user did. Call it inside the write's transaction, so that both happen or neither. */
export async function recordEvents(deps: Deps, scope: SiteScope, events: NewEvent[]): Promise<void> {
  const { db } = deps;
  if (!db.isTransaction) throw new Error("An event belongs in its write's transaction.");
  if (events.length === 0) return;
  let id = await takeEventIds(db, scope, events.length);
  await noteWrite(deps, scope);
  const actor = await selectActor(db, scope);
  const now = Date.now();

  const last = await selectLastListed(db, scope);
  const goesOn =
    last &&
    last.actor === actor &&
    last.token_name === scope.tokenName &&
    now - last.created_at < SAME_SITTING_MS;
  const lines = new Map(goesOn ? [[kindOf(last), last.line]] : []);

  function toRow({ type, subject, label, detail, implied }: NewEvent): EventRow {
    const row: EventRow = {
      page_id: scope.siteId,
      id: id++,
      created_at: now,
      actor,
      token_name: scope.tokenName,
      type,
      line: null,
      detail: detail ?? null,
      subject: subject?.toString() ?? null,
      label: implied ? '' : label,
    };
    if (implied) return row;
    const kind = kindOf(row);
    row.line = lines.get(kind) ?? row.id;
    lines.set(kind, row.line);
    return row;
  }
  for await (const batch of inBatches(events)) await insertEvents(db, batch.map(toRow));
}

/** For things that are deleted for good: what happened to them stays, and what they were called goes. */
export async function forgetLabels(
  { db }: Deps,
  scope: SiteScope,
  subjects: (string | number)[],
): Promise<void> {
  for await (const batch of inBatches(subjects)) await clearLabels(db, scope, batch.map(String));
}
