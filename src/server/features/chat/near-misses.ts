import type { NearMiss } from '../../../contract/chat.ts';
import { formatCount, LIMITS } from '../../../contract/limits.ts';
import { hasWording, toLesson } from '../../engine/answering/chat/near-miss.ts';
import { keyOf } from '../../engine/text/wording.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { sha256 } from '../../platform/access/secrets.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { changeSite } from '../sites/sites.service.ts';
import { fromMatch } from './found.ts';
import type { Finder } from './look-up.ts';
import { deleteNearMiss, insertNearMiss, selectNearMisses } from './near-misses.queries.ts';

export async function listNearMisses({ db }: Deps, scope: SiteScope): Promise<NearMiss[]> {
  return (await selectNearMisses(db, scope)).map(({ id, question, created_at }) => ({
    id,
    question,
    at: created_at,
  }));
}

/** Teaching the same question again replaces what was learned from it. */
export async function teachNearMiss(
  { deps, search }: Finder,
  scope: SiteScope,
  question: string,
): Promise<NearMiss> {
  const [match] = (await search.retrieve(scope, question, 'chat')).matches;
  const closest = match && fromMatch(match);
  if (closest?.source.faqId && hasWording(closest, question)) {
    throw new AppError(
      'conflict',
      `The FAQ “${closest.source.title}” has this as its question, or as another way to ask. Change that FAQ instead.`,
    );
  }
  const { terms, sourceId, fingerprint } = await toLesson(question, closest, search);
  const id = sha256(`${scope.siteId} ${keyOf(question)}`).slice(0, 16);
  const at = Date.now();
  // The site's version tells the gaps that the chatbot may now answer otherwise.
  await changeSite(deps, scope, async ({ db }) => {
    await deleteNearMiss(db, scope, id);
    if ((await selectNearMisses(db, scope)).length >= LIMITS.nearMissesPerSite) {
      const most = formatCount(LIMITS.nearMissesPerSite);
      throw new AppError('past_limit', `A page can keep at most ${most} questions that nothing answers.`);
    }
    await insertNearMiss(db, scope, {
      id,
      question,
      terms: terms.join(' '),
      source_id: sourceId,
      fingerprint,
      created_at: at,
    });
  });
  return { id, question, at };
}

export function forgetNearMiss(deps: Deps, scope: SiteScope, id: string): Promise<void> {
  return changeSite(deps, scope, async ({ db }) => {
    if (!(await deleteNearMiss(db, scope, id))) throw new AppError('not_found', 'There is no such question.');
  });
}
