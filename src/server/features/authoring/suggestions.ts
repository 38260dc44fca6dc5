import { type Suggestion, type Survey, suggestQuestions } from '../../engine/drafting/catalogue/suggest.ts';
import type { Deps } from '../../platform/deps.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { findCards, listCardHeads } from '../knowledge/cards.service.ts';
import type { Novelty } from './novelty.ts';
import { readSurvey } from './read-card.ts';

/** More open questions than this are a chore, not a help. */
const MOST_UNANSWERED = 3;

/** A few common questions that fit this business, and that neither its cards nor its FAQs answer. */
export async function findSuggestions(deps: Deps, run: JobRun, novelty: Novelty): Promise<Suggestion[]> {
  const faqs = await listFaqs(deps, run.scope);
  const room = MOST_UNANSWERED - faqs.filter(({ answer }) => answer === null).length;
  if (room <= 0) return [];

  const surveys = new Map<string, Survey>();
  for (const { id } of await listCardHeads(deps, run.scope)) {
    run.signal.throwIfAborted();
    for (const card of await findCards(deps, run.scope, [id])) surveys.set(id, await readSurvey(card));
  }
  const suggestions: Suggestion[] = [];
  for (const suggestion of suggestQuestions(
    surveys,
    faqs.map(({ question }) => question),
  )) {
    if (suggestions.length === room) break;
    if (await novelty.admit(suggestion.cardId, { ...suggestion, answer: null })) suggestions.push(suggestion);
  }
  return suggestions;
}
