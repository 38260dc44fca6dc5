import type { GenerationResult } from '../../../contract/authoring.ts';
import { newFaq } from '../../../contract/faqs.ts';
import type { Passage } from '../../engine/reading/passages.ts';
import { type Draft, type Writer, WriterError } from '../../engine/writer/writer.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { PageScope } from '../../platform/scope.ts';
import { sha256 } from '../../platform/tokens.ts';
import { prepareAnswers } from '../faqs/answers.service.ts';
import { addFaqs } from '../faqs/create-faqs.service.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { findCards, listCardHeads, noSuchCard, type StoredCard } from '../knowledge/cards.service.ts';
import { changePage } from '../pages/pages.service.ts';
import { insertDrafted, selectDrafted } from './drafted.queries.ts';
import { createNovelty, type Novelty, wordingKey } from './novelty.ts';
import { readPassages, readText } from './read-card.ts';

type Run = JobRun<'generate-faqs'>;

/** A model that gives this many unusable replies in a row is not going to recover. */
const MAX_FAILURES_IN_A_ROW = 8;

export async function startGeneration(
  deps: Deps,
  scope: PageScope,
  cardIds: string[] | undefined,
): Promise<string> {
  const known = new Set((await listCardHeads(deps, scope)).map((card) => card.id));
  if (cardIds?.some((id) => !known.has(id))) throw noSuchCard();
  if ((cardIds?.length ?? known.size) === 0) {
    throw new AppError(
      'bad_input',
      'There are no cards to generate FAQs from. Please add some knowledge first.',
    );
  }
  return queueJob(deps, scope, 'generate-faqs', { cardIds: cardIds && [...new Set(cardIds)] });
}

/** Each writer reads a passage once, so connecting a model gives every passage a second reading. */
function passageKey(writer: Writer, card: StoredCard, passage: Passage): string {
  return sha256(JSON.stringify([writer.kind, card.title, passage.headings, passage.text]));
}

/** One card at a time, because a page's cards together may not fit in memory. */
async function* unreadPassages(
  deps: Deps,
  run: Run,
  writer: Writer,
  novelty: Novelty,
): AsyncGenerator<{ card: StoredCard; passages: Passage[] }> {
  for (const id of run.payload.cardIds ?? (await listCardHeads(deps, run.scope)).map((card) => card.id)) {
    run.signal.throwIfAborted();
    const [card] = await findCards(deps, run.scope, [id]);
    if (!card) continue;
    const passages = await readPassages(card, writer.passageChars);
    yield {
      card,
      passages: passages.filter((passage) => !novelty.hasRead(id, passageKey(writer, card, passage))),
    };
  }
}

/** Stores a passage's drafts together with the fact that it has been read. Gives how many were stored. */
async function saveDrafts(
  deps: Deps,
  run: Run,
  card: StoredCard,
  key: string,
  drafts: Draft[],
): Promise<number> {
  const { scope } = run;
  const inputs = drafts.flatMap(({ question, answer, quote }) => {
    const sources = quote ? [{ cardId: card.id, quote }] : [];
    return newFaq.safeParse({ question, answer, status: 'draft', sources }).data ?? [];
  });
  const faqs = await prepareAnswers(deps, scope, inputs);

  return run.write((deps) =>
    changePage(deps, scope, async (deps) => {
      const record = (kind: 'passage' | 'question' | 'quote', key: string, text = ''): Promise<boolean> =>
        insertDrafted(deps.db, scope, { card_id: card.id, kind, key, text });
      // The owner may have changed or deleted the card while the writer worked.
      const [current] = await findCards(deps, scope, [card.id]);
      if (current?.hash !== card.hash || !(await record('passage', key))) return 0;
      for (const { question, answer, sources = [] } of faqs) {
        await record('question', wordingKey(question), question);
        for (const { quote } of answer ? sources : []) await record('quote', wordingKey(quote));
      }
      return (await addFaqs(deps, scope, faqs, 'generated')).length;
    }),
  );
}

/** Turns the passages that have not been read yet into drafts. What is finished stays if it fails later. */
export async function generateFaqs(deps: Deps, writer: Writer, run: Run): Promise<GenerationResult> {
  const novelty = createNovelty(await selectDrafted(deps.db, run.scope), await listFaqs(deps, run.scope));
  const result: GenerationResult = { created: 0, suggested: 0, passages: 0, failed: 0, warnings: [] };
  for await (const { passages } of unreadPassages(deps, run, writer, novelty)) {
    result.passages += passages.length;
    await run.progress(0, result.passages, result);
  }

  let done = 0;
  let failuresInARow = 0;
  for await (const { card, passages } of unreadPassages(deps, run, writer, novelty)) {
    const text = await readText(card);
    for (const passage of passages) {
      try {
        const drafts = await writer.draft({
          card: text,
          passage,
          asked: novelty.asked(card.id),
          signal: run.signal,
        });
        const fresh = drafts.filter((draft) => novelty.admit(card.id, draft));
        result.created += await saveDrafts(deps, run, card, passageKey(writer, card, passage), fresh);
        failuresInARow = 0;
      } catch (error) {
        if (!(error instanceof WriterError)) throw error;
        result.failed++;
        if (
          error.scope === 'service' ||
          ++failuresInARow >= MAX_FAILURES_IN_A_ROW ||
          result.failed === result.passages
        ) {
          throw new AppError('model_failed', error.message);
        }
        const warning = `${card.title}: ${error.message}`;
        if (!result.warnings.includes(warning) && result.warnings.length < 20) result.warnings.push(warning);
      }
      await run.progress(++done, Math.max(done, result.passages), result);
    }
  }
  return result;
}
