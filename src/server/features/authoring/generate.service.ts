import type { GenerationResult } from '../../../contract/authoring.ts';
import { countKeywords } from '../../../contract/keywords.ts';
import { planKeywords } from '../../engine/drafting/keywords/categorise.ts';
import type { Subject } from '../../engine/drafting/keywords/fit.ts';
import type { Draft, Embed, Writer } from '../../engine/drafting/writer.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { Passage } from '../../engine/reading/passages.ts';
import type { Deps } from '../../platform/deps.ts';
import { AppError } from '../../platform/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { PageScope } from '../../platform/scope.ts';
import { sha256 } from '../../platform/tokens.ts';
import { listFaqs } from '../faqs/faqs.service.ts';
import { findCards, listCardHeads, noSuchCard, type StoredCard } from '../knowledge/cards.service.ts';
import { getPage } from '../pages/pages.service.ts';
import type { Search } from '../search/search.service.ts';
import { selectDrafted } from './drafted.queries.ts';
import { createNovelty, type Novelty, wordingKey } from './novelty.ts';
import { readPassages, readText } from './read-card.ts';
import { type Batch, saveDrafts } from './save-drafts.ts';
import { findSuggestions } from './suggestions.ts';

type Run = JobRun<'generate-faqs'>;

/** A model that gives this many unusable replies in a row is not going to recover. */
const MAX_FAILURES_IN_A_ROW = 8;
/** Enough to show which categories a page needs. */
const PARAGRAPHS_TO_PLAN_BY = 2000;
const MOST_WARNINGS = 20;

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

function emptyResult(): GenerationResult {
  return { created: 0, suggested: 0, repeated: 0, passages: 0, failed: 0, warnings: [] };
}

/** What lasts for a whole run. */
interface Generation extends Pick<Batch, 'novelty' | 'keywordsFor'> {
  result: GenerationResult;
}

/** Counts the unread passages, and plans their keywords. */
async function prepare(deps: Deps, run: Run, writer: Writer, embed: Embed): Promise<Generation> {
  const faqs = await listFaqs(deps, run.scope);
  const novelty = await createNovelty(await selectDrafted(deps.db, run.scope), faqs, embed);
  const result = emptyResult();
  const subjects: Subject[] = [];
  for await (const { card, passages } of unreadPassages(deps, run, writer, novelty)) {
    result.passages += passages.length;
    for (const { headings, text } of passages) {
      const heading = headings.at(-1);
      // A section tends to give one FAQ. Without headings each longer paragraph may.
      const paragraphs = heading
        ? [text]
        : text.split('\n').filter((line, index) => index === 0 || line.length > 40);
      for (const paragraph of paragraphs.slice(0, Math.max(0, PARAGRAPHS_TO_PLAN_BY - subjects.length))) {
        subjects.push({ question: heading ?? '', text: paragraph, tags: [], origin: card.title });
      }
    }
    await run.progress(0, result.passages, result);
  }
  const own = countKeywords(faqs).map(({ keyword }) => keyword);
  const { categoryNumber } = (await getPage(deps, run.scope)).settings;
  return { novelty, result, keywordsFor: await planKeywords(subjects, own, categoryNumber) };
}

async function addSuggestions(deps: Deps, run: Run, { result, ...generation }: Generation): Promise<void> {
  for (const { cardId, question, quote } of await findSuggestions(deps, run, generation.novelty)) {
    for (const card of await findCards(deps, run.scope, [cardId])) {
      const drafts = [{ question, answer: null, quote }];
      const saved = await saveDrafts(deps, run, { ...generation, card, key: wordingKey(question), drafts });
      result.created += saved;
      result.suggested += saved;
    }
  }
}

/** Turns the passages that have not been read yet into drafts. What is finished stays if it fails later. */
export async function generateFaqs(
  deps: Deps,
  writer: Writer,
  search: Search,
  run: Run,
): Promise<GenerationResult> {
  await search.untilLoaded(run.signal, () =>
    run.progress(0, 0, { ...emptyResult(), waitingForModels: true }),
  );
  const generation = await prepare(deps, run, writer, search.embed);
  const { novelty, result } = generation;

  let done = 0;
  let failuresInARow = 0;
  for await (const { card, passages } of unreadPassages(deps, run, writer, novelty)) {
    const text = await readText(card);
    for (const passage of passages) {
      try {
        const drafts: Draft[] = [];
        for (const draft of await writer.draft({
          card: text,
          passage,
          signal: run.signal,
        })) {
          if (await novelty.admit(card.id, draft)) drafts.push(draft);
          else result.repeated++;
        }
        result.created += await saveDrafts(deps, run, {
          ...generation,
          card,
          key: passageKey(writer, card, passage),
          drafts,
        });
        failuresInARow = 0;
      } catch (error) {
        if (!(error instanceof WriterError)) throw error;
        result.failed++;
        if (
          error.scope === 'service' ||
          ++failuresInARow >= MAX_FAILURES_IN_A_ROW ||
          result.failed === result.passages
        ) {
          await run.progress(done, result.passages, result);
          throw new AppError('model_failed', error.message);
        }
        const warning = `${card.title}: ${error.message}`;
        if (!result.warnings.includes(warning) && result.warnings.length < MOST_WARNINGS)
          result.warnings.push(warning);
      }
      await run.progress(++done, Math.max(done, result.passages), result);
    }
  }
  if (result.created > 0) await addSuggestions(deps, run, generation);
  return result;
}
