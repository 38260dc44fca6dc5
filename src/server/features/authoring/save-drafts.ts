import { type Faq, type NewFaq, newFaq } from '../../../contract/faqs.ts';
import type { Subject } from '../../engine/drafting/keywords/fit.ts';
import type { Draft } from '../../engine/drafting/writer.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { type Prepared, prepareAnswers } from '../faqs/answers.service.ts';
import { addFaqs } from '../faqs/create-faqs.service.ts';
import { reviseFaqs } from '../faqs/edit-faqs.service.ts';
import { findFaqs } from '../faqs/faqs.service.ts';
import { findCards, type StoredCard } from '../knowledge/cards.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { type Drafted, insertDrafted } from './drafted.queries.ts';
import { type CheckClaims, flagsFor } from './flags.ts';
import { type Novelty, questionKey, wordingKey } from './novelty.ts';

export interface Batch {
  card: StoredCard;
  /** Names the passage that the drafts came from. Each is saved once. */
  key: string;
  drafts: Draft[];
  novelty: Novelty;
  keywordsFor(subject: Subject): string[];
  checkClaims?: CheckClaims;
}

async function toFaqs({ card, drafts, keywordsFor, checkClaims }: Batch): Promise<NewFaq[]> {
  const faqs: NewFaq[] = [];
  for (const draft of drafts) {
    const { question, answer, quote, alternates = [] } = draft;
    const { data } = newFaq.safeParse({
      question,
      answer,
      alternates,
      status: 'draft',
      sources: quote ? [{ cardId: card.id, quote }] : [],
      tags: keywordsFor({
        question,
        text: htmlToText(answer ?? ''),
        tags: [],
        origin: answer ? card.title : undefined,
      }),
      flags: await flagsFor(draft, [card], checkClaims),
    });
    if (data) faqs.push(data);
  }
  return faqs;
}

/** A draft that has been waiting for its answer gets it, instead of a twin. */
async function addOrAnswer(
  deps: Deps,
  scope: SiteScope,
  faqs: Prepared<NewFaq>[],
  { unanswered }: Novelty,
): Promise<Faq[]> {
  const saved: Faq[] = [];
  for (const faq of faqs) {
    const key = wordingKey(faq.question);
    const id = unanswered.get(key);
    const [waiting] = id ? await findFaqs(deps, scope, [id]) : [];
    // The owner may have answered, published or reworded it while the writer worked.
    if (waiting?.status === 'draft' && waiting.answer === null && wordingKey(waiting.question) === key) {
      const { answer, sources, flags } = faq;
      await reviseFaqs(deps, scope, [waiting.id], 'generated', () => ({ answer, sources, flags }));
      saved.push(waiting);
      continue;
    }
    const [added] = await addFaqs(deps, scope, [faq], 'generated');
    if (added?.answer === null) unanswered.set(key, added.id);
    if (added) saved.push(added);
  }
  return saved;
}

/** Stores a passage's drafts together with the fact that it has been read. Gives those that were stored. */
export async function saveDrafts(deps: Deps, run: JobRun, batch: Batch): Promise<Faq[]> {
  const { scope } = run;
  const { card, key } = batch;
  const faqs = await prepareAnswers(deps, scope, await toFaqs(batch));

  return run.write((deps) =>
    changeSite(deps, scope, async (deps) => {
      const record = (kind: Drafted['kind'], key: string, text = ''): Promise<boolean> =>
        insertDrafted(deps.db, scope, { card_id: card.id, kind, key, text });
      // The owner may have changed or deleted the card while the writer worked.
      const [current] = await findCards(deps, scope, [card.id]);
      if (current?.hash !== card.hash || !(await record('passage', key))) return [];
      for (const { question, answer, sources = [] } of faqs) {
        await record('question', questionKey({ question, answer }), question);
        for (const { quote } of answer ? sources : []) await record('quote', wordingKey(quote));
      }
      return addOrAnswer(deps, scope, faqs, batch.novelty);
    }),
  );
}
