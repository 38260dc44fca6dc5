import type { Faq } from '../../../contract/faqs.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { listMerges } from '../faqs/merges.service.ts';

type Standing = Pick<Faq, 'id' | 'question' | 'alternates'>;

/** For each id that an old chat names, that FAQ or the one that it was merged into. Deleted ones are left out. */
export async function findStandingFaqs(
  deps: Deps,
  scope: SiteScope,
  ids: number[],
): Promise<Map<number, Standing>> {
  const merges = await listMerges(deps, scope);
  const standing = new Map<number, Standing>();
  for await (const named of inBatches([...new Set(ids)], 100)) {
    const kept = named.map((id) => merges.get(id) ?? id);
    for (const { id, question, alternates } of await findFaqs(deps, scope, kept))
      for (const old of named.filter((_, at) => kept[at] === id))
        standing.set(old, { id, question, alternates });
  }
  return standing;
}
