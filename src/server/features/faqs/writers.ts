import type { Faq } from '../../../contract/faqs.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';

const REFUSALS = {
  add: 'A writer can add only drafts. Please send "status": "draft"; an owner or a colleague then publishes them.',
  publish: 'A writer cannot publish. An owner or a colleague publishes your drafts.',
  change: 'A writer cannot change a published FAQ. Please propose the change instead.',
  move: 'A writer can move, delete and restore only drafts.',
};

/** Every write of FAQs asks this, so that no route or job lets a writer change what visitors get. */
export async function refuseWriter(
  { db }: Deps,
  scope: SiteScope,
  attempt: keyof typeof REFUSALS,
  faqs: Pick<Faq, 'status'>[],
): Promise<void> {
  if (faqs.some(({ status }) => status === 'published') && !(await actorMay(db, scope, 'publish')))
    throw new AppError('forbidden', REFUSALS[attempt]);
}
