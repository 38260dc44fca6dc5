import type { Faq } from '../../../contract/faqs.ts';
import type { ReportedArticle } from '../../../contract/moving.ts';
import { actorMay } from '../../platform/access/role.queries.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { actorEmail } from '../accounts/accounts.service.ts';
import { discardProposal, propose } from '../faqs/proposals.service.ts';
import type { Changes } from './changes.ts';
import type { Origin } from './imports.queries.ts';
import { hashOfWording, originOf, type Wording } from './origins.ts';

export interface Verdict {
  outcome: ReportedArticle['outcome'];
  note?: string;
}

/** Whether the waiting proposal says only what the last import did, so that nobody's own words go with it. */
function isImported(faq: Faq, proposal: Wording, origin: Origin): boolean {
  const { title_hash, answer_hash } = originOf(faq.id, origin.key, proposal);
  return (
    (proposal.question === faq.question || title_hash === origin.title_hash) &&
    (proposal.answer === faq.answer || answer_hash === origin.answer_hash)
  );
}

async function mayDiscard(deps: Deps, scope: SiteScope, author: string | null): Promise<boolean> {
  return author === (await actorEmail(deps, scope)) || actorMay(deps.db, scope, 'publish');
}

/**
 * Proposes the parts of an article that have changed at its source since the last import. A part that has not is left
 * as the owner has it. `faq` comes with its proposal, and is missing if it is in the bin.
 */
export async function proposeChange(
  deps: Deps,
  scope: SiteScope,
  { faq, origin, arrived }: { faq: Faq | undefined; origin: Origin; arrived: Wording },
  changes: Changes,
): Promise<Verdict> {
  if (!faq) return { outcome: 'left-out', note: 'It was imported before, and stays in the bin.' };
  const { title_hash, answer_hash } = originOf(faq.id, origin.key, arrived);
  const [newTitle, newAnswer] = [title_hash !== origin.title_hash, answer_hash !== origin.answer_hash];
  if (!newTitle && !newAnswer) return { outcome: 'unchanged' };

  const { id, proposal, revision } = faq;
  if (proposal && hashOfWording(proposal) === hashOfWording(arrived)) return { outcome: 'unchanged' };
  if (proposal && !(isImported(faq, proposal, origin) && (await mayDiscard(deps, scope, proposal.author)))) {
    const note = 'It has changed, but another proposal is waiting. Decide on that one, then import again.';
    return { outcome: 'left-out', note };
  }
  if (newAnswer && !arrived.answer)
    return { outcome: 'left-out', note: 'It has no text any more. The answer here was kept.' };

  const before = proposal ?? faq;
  const wanted = {
    question: newTitle ? arrived.question : before.question,
    answer: newAnswer ? arrived.answer : before.answer,
  };
  if (proposal) await discardProposal(deps, scope, id, {});
  const wording = hashOfWording(wanted);
  if (wording === hashOfWording(faq)) return { outcome: 'unchanged' };
  await propose(deps, scope, id, { ...wanted, revision });
  changes.proposed.push({ id, revision, wording });

  const isEdited = newAnswer && !proposal && originOf(id, origin.key, faq).answer_hash !== origin.answer_hash;
  const note = 'It was also edited here. Approving the proposal replaces those edits.';
  return { outcome: 'proposed', note: isEdited ? note : undefined };
}
