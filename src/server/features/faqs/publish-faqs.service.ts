import type { Faq, ReadRevisions } from '../../../contract/faqs.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { holdSite } from '../sites/sites.service.ts';
import { setStatus } from './edit-faqs.service.ts';
import { findFaqs } from './faqs.service.ts';
import { isRewordedSince } from './history.service.ts';

async function findReworded(deps: Deps, scope: SiteScope, read: ReadRevisions): Promise<Faq[]> {
  const revisions = new Map(read.map(({ id, revision }) => [id, revision]));
  const reworded: Faq[] = [];
  for await (const ids of inBatches([...revisions.keys()])) {
    for (const faq of await findFaqs(deps, scope, ids))
      if (await isRewordedSince(deps, scope, faq, revisions.get(faq.id) as number)) reworded.push(faq);
  }
  return reworded;
}

/** All or nothing. No wording goes live but the one that was read; a new keyword, flag or place is no obstacle. */
export function publishFaqs(
  deps: Deps,
  scope: SiteScope,
  ids: number[],
  read: ReadRevisions = [],
): Promise<Faq[]> {
  return holdSite(deps, scope, async (deps) => {
    const [first, ...more] = await findReworded(deps, scope, read);
    if (!first) return setStatus(deps, scope, ids, 'published');
    const changed = more.length > 0 ? `and ${formatCount(more.length)} more were` : 'was';
    throw new AppError(
      'conflict',
      `“${first.question}” ${changed} changed in the meantime, so nothing was published. Please read the new text first.`,
    );
  });
}
