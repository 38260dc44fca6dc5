import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { selectDismissed } from './dismissed.queries.ts';
import { selectOpen } from './open-gaps.queries.ts';
import { listWordings } from './wordings.ts';

/** What was asked, by the subject of a `gap.opened`. The event holds no words, which must go when their chat does. */
export async function findGapQuestions(deps: Deps, scope: SiteScope): Promise<Map<string, string>> {
  return new Map((await listWordings(deps, scope)).map(({ hash, text }) => [hash, text]));
}

/** The questions of those gaps that were open when last looked at, and have not been dismissed since. */
export async function listStillOpen(deps: Deps, scope: SiteScope, ids: string[]): Promise<string[]> {
  const [open, dismissed] = [await selectOpen(deps.db, scope), await selectDismissed(deps.db, scope)];
  const questions = await findGapQuestions(deps, scope);
  return ids.filter((id) => open.has(id) && !dismissed.has(id)).flatMap((id) => questions.get(id) ?? []);
}
