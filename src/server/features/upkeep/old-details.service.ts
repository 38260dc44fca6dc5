import { LRUCache } from 'lru-cache';
import type { OldDetail } from '../../../contract/upkeep.ts';
import type { CardVersions } from '../../engine/stale/card-change.ts';
import { type Detail, type Stated, withoutContactLinks } from '../../engine/stale/corrections.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { findCards, listCardHeads } from '../knowledge/cards.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import {
  deleteOldDetail,
  insertOldDetail,
  isDetailsCard,
  selectOldDetails,
  updateDismissed,
} from './old-details.queries.ts';
import { findCorrected, findStated, TASKS } from './tasks.ts';

// The card of the business's details has the last word. What it has corrected is wrong in every other card too.

/** By the hashes of a text and of the details that were looked for. */
const known = new LRUCache<string, Stated[]>({ max: 20_000 });

async function statedIn(hash: string, load: () => Promise<string>, details: Detail[]): Promise<Stated[]> {
  const key = hash + sha256(JSON.stringify(details));
  let stated = known.get(key);
  if (!stated) {
    const html = await load();
    stated = await inWorkerIfLarge(TASKS, findStated, [html])(html, details);
    known.set(key, stated);
  }
  return stated;
}

/** Notes what a change has corrected, and forgets what the card gives again. */
export async function noteCorrections(
  deps: Deps,
  { scope, write }: JobRun<'check-stale'>,
  { id, before, after }: CardVersions,
): Promise<void> {
  if (!(await isDetailsCard(deps.db, scope, id))) return;
  const corrected = await inWorkerIfLarge(TASKS, findCorrected, [before, after])(before, after);
  const earlier = (await selectOldDetails(deps.db, scope)).filter(({ cardId }) => cardId === id);
  const stated = await inWorkerIfLarge(TASKS, findStated, [after])(after, earlier);
  await write(async ({ db }) => {
    for (const { text } of earlier.filter((_, at) => stated[at] === 'words'))
      await deleteOldDetail(db, scope, id, text);
    for (const detail of corrected) await insertOldDetail(db, scope, id, detail);
  });
}

export async function listCorrected(
  { db }: Deps,
  scope: SiteScope,
): Promise<(Detail & { cardId: string })[]> {
  return (await selectOldDetails(db, scope)).filter(({ dismissed }) => !dismissed);
}

/** The HTML without links to the details, or undefined if its very words give one. */
export async function clearOf(html: string, details: Detail[]): Promise<string | undefined> {
  const stated = await statedIn(sha256(html), async () => html, details);
  if (stated.includes('words')) return undefined;
  return stated.includes('link') ? withoutContactLinks(html) : html;
}

/** The corrected details that a card still gives. */
export async function listOldDetails(deps: Deps, scope: SiteScope): Promise<OldDetail[]> {
  const details = await listCorrected(deps, scope);
  if (details.length === 0) return [];
  const found = details.map(({ text }): OldDetail => ({ text, cards: [] }));
  for (const { id, title, hash } of await listCardHeads(deps, scope)) {
    const load = async (): Promise<string> => (await findCards(deps, scope, [id]))[0]?.detail ?? '';
    const stated = await statedIn(hash, load, details);
    for (const [at, { cards }] of found.entries())
      if (stated[at] !== 'no') cards.push({ id, title, inLink: stated[at] === 'link' });
  }
  return found.filter(({ cards }) => cards.length > 0);
}

export function dismissOldDetail(
  deps: Deps,
  scope: SiteScope,
  text: string,
  dismissed: boolean,
): Promise<void> {
  return changeSite(deps, scope, async ({ db }) => {
    if (!(await updateDismissed(db, scope, text, dismissed)))
      throw new AppError('conflict', 'Your business details have changed in the meantime.');
  });
}
