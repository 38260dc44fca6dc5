import type { Faq, FaqRevision } from '../../../contract/faqs.ts';
import { LIMITS } from '../../../contract/limits.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { actorEmail } from '../accounts/accounts.service.ts';
import { getFaq } from './faqs.service.ts';
import {
  deleteRevisions,
  insertRevisions,
  selectRevisionContent,
  selectRevisions,
  updateRevision,
} from './revisions.queries.ts';

export type Action = FaqRevision['action'];

function toContent({ question, answer, tags, status, alternates, sources, flags }: Faq): string {
  return JSON.stringify({
    question,
    answer,
    tags,
    status,
    alternates,
    sources,
    flags,
  } satisfies FaqRevision['faq']);
}

/** Keeps a copy of each FAQ as it now is. The author is kept by address, so that it outlasts the account. */
export async function recordRevisions(
  deps: Deps,
  scope: SiteScope,
  faqs: Faq[],
  action: Action,
): Promise<void> {
  const author = await actorEmail(deps, scope);
  for await (const batch of inBatches(faqs)) {
    const rows = batch.map((faq) => ({
      faq_id: faq.id,
      revision: faq.revision,
      action,
      author,
      proposer: null,
      created_at: Date.now(),
      content: toContent(faq),
    }));
    await insertRevisions(deps.db, scope, rows);
    for (const faq of batch.filter(({ revision }) => revision > LIMITS.revisionsPerFaq)) {
      await deleteRevisions(deps.db, scope, [faq.id], faq.revision - LIMITS.revisionsPerFaq);
    }
  }
}

/** Brings the latest copy up to date after a change that makes no new revision. */
export function amendRevision({ db }: Deps, scope: SiteScope, faq: Faq): Promise<void> {
  return updateRevision(db, scope, faq.id, faq.revision, { content: toContent(faq) });
}

/** Whether the question or the answer differs from that revision's. One that is not kept counts as different. */
export async function isRewordedSince(
  { db }: Deps,
  scope: SiteScope,
  faq: Faq,
  revision: number,
): Promise<boolean> {
  if (revision === faq.revision) return false;
  const content = await selectRevisionContent(db, scope, faq.id, revision);
  if (content === undefined) return true;
  const { question, answer }: FaqRevision['faq'] = JSON.parse(content);
  return question !== faq.question || answer !== faq.answer;
}

export async function listRevisions(deps: Deps, scope: SiteScope, faqId: number): Promise<FaqRevision[]> {
  await getFaq(deps, scope, faqId);
  return (await selectRevisions(deps.db, scope, faqId)).map((row) => ({
    revision: row.revision,
    action: row.action as Action,
    author: row.author,
    proposedBy: row.proposer ?? undefined,
    at: row.created_at,
    faq: JSON.parse(row.content),
  }));
}
