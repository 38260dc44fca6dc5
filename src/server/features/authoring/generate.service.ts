import type { GenerationResult } from '../../../contract/authoring.ts';
import { countKeywords } from '../../../contract/keywords.ts';
import { planKeywords } from '../../engine/drafting/keywords/categorise.ts';
import type { Subject } from '../../engine/drafting/keywords/fit.ts';
import { isDetailsTitle } from '../../engine/drafting/outline/part.ts';
import { ASKED } from '../../engine/drafting/own-words/asking.ts';
import type { Draft, Writer } from '../../engine/drafting/writer.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findFaqs, listFaqs } from '../faqs/faqs.service.ts';
import { reorderFaqs } from '../faqs/places.service.ts';
import { findCards, listCardHeads, noSuchCard, type StoredCard } from '../knowledge/cards.service.ts';
import type { ClaimCheck } from '../search/claims.service.ts';
import type { Search } from '../search/search.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { selectDrafted } from './drafted.queries.ts';
import { createNovelty } from './novelty.ts';
import { planReadings, type Reading, ROUNDS, type Round } from './readings.ts';
import { type Batch, saveDrafts } from './save-drafts.ts';

type Run = JobRun<'generate-faqs'>;

/** A model that gives this many unusable replies in a row is not going to recover. */
const MAX_FAILURES_IN_A_ROW = 8;
/** Enough to show which categories a site needs. */
const PARAGRAPHS_TO_PLAN_BY = 2000;
const MOST_WARNINGS = 20;

export async function startGeneration(
  deps: Deps,
  scope: SiteScope,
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

function emptyResult(): GenerationResult {
  return { created: 0, suggested: 0, repeated: 0, passages: 0, failed: 0, warnings: [] };
}

/** What lasts for a whole run. */
interface Generation extends Pick<Batch, 'novelty' | 'keywordsFor' | 'checkClaims'> {
  result: GenerationResult;
  unread(round: Round): AsyncGenerator<{ card: StoredCard; readings: Reading[] }>;
}

/** Counts the unread passages, and plans their keywords. */
async function prepare(deps: Deps, run: Run, writer: Writer, search: Search): Promise<Generation> {
  const faqs = await listFaqs(deps, run.scope);
  const novelty = await createNovelty(await selectDrafted(deps.db, run.scope), faqs, search.embed);
  const heads = await listCardHeads(deps, run.scope);
  const details = new Set(heads.filter(({ title }) => isDetailsTitle(title)).map(({ id }) => id));
  // The business's own details come first, so that no stray number takes their questions.
  const ids = (run.payload.cardIds ?? heads.map(({ id }) => id)).toSorted(
    (a, b) => Number(details.has(b)) - Number(details.has(a)),
  );
  const readingsOf = await planReadings(
    deps,
    run,
    writer,
    search,
    heads.map(({ id }) => id),
  );

  // One card at a time, because a site's cards together may not fit in memory.
  async function* unread(round?: Round): AsyncGenerator<{ card: StoredCard; readings: Reading[] }> {
    for (const id of ids) {
      run.signal.throwIfAborted();
      const [card] = await findCards(deps, run.scope, [id]);
      if (!card) continue;
      const readings = (await readingsOf(card)).filter((one) => one.round === (round ?? one.round));
      yield { card, readings: readings.filter(({ key }) => !novelty.hasRead(id, key)) };
    }
  }

  const result = emptyResult();
  const subjects: Subject[] = [];
  for await (const { card, readings } of unread()) {
    result.passages += readings.length;
    for (const { question, text } of readings.flatMap((reading) => reading.subjects)) {
      if (subjects.length < PARAGRAPHS_TO_PLAN_BY)
        subjects.push({ question, text, tags: [], origin: card.title });
    }
    await run.progress(0, result.passages, result);
  }
  const own = countKeywords(faqs).map(({ keyword }) => keyword);
  const { categoryNumber } = (await getSite(deps, run.scope)).settings;
  return { novelty, result, unread, keywordsFor: await planKeywords(subjects, own, categoryNumber) };
}

/** Gives how often customers ask each draft that was stored, by its id. */
async function draftFrom(
  deps: Deps,
  run: Run,
  generation: Generation,
  card: StoredCard,
  reading: Reading,
): Promise<[number, number][]> {
  const offered = await reading.draft();
  if (!offered) return [];
  const drafts: Draft[] = [];
  for (const one of offered) {
    const draft = await generation.novelty.admit(card.id, one, reading.round !== 'sections');
    if (draft) drafts.push(draft);
    else generation.result.repeated++;
  }
  const saved = await saveDrafts(deps, run, { ...generation, card, key: reading.key, drafts });
  generation.result.created += saved.length;
  return saved.map(({ id, question }) => [
    id,
    drafts.find((draft) => draft.question === question)?.asked ?? ASKED.turned,
  ]);
}

/** The new drafts swap places among themselves, unless the owner has published them meanwhile. */
function putMostAskedFirst(run: Run, asked: Map<number, number>): Promise<void> {
  return run.write(async (deps) => {
    const drafts = (await findFaqs(deps, run.scope, [...asked.keys()]))
      .filter(({ status }) => status === 'draft')
      .sort((a, b) => a.order - b.order);
    const sorted = drafts.toSorted((a, b) => (asked.get(b.id) ?? 0) - (asked.get(a.id) ?? 0));
    await reorderFaqs(
      deps,
      run.scope,
      sorted.map(({ id }, at) => ({ id, order: drafts[at]?.order ?? 0 })),
    );
  });
}

/** Turns the passages that have not been read yet into drafts. What is finished stays if it fails later. */
export async function generateFaqs(
  deps: Deps,
  writer: Writer,
  search: Search,
  claimCheck: ClaimCheck,
  run: Run,
): Promise<GenerationResult> {
  await search.untilLoaded(run.signal, () =>
    run.progress(0, 0, { ...emptyResult(), waitingForModels: true }),
  );
  const generation = await prepare(deps, run, writer, search);
  if (writer.kind === 'llm')
    generation.checkClaims = (answer, cards) => claimCheck.check(answer, cards, run.signal);
  const { result } = generation;
  const asked = new Map<number, number>();

  let done = 0;
  let failuresInARow = 0;
  for (const round of ROUNDS) {
    for await (const { card, readings } of generation.unread(round)) {
      for (const reading of readings) {
        try {
          for (const [id, often] of await draftFrom(deps, run, generation, card, reading))
            asked.set(id, often);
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
  }
  if (asked.size > 1) await putMostAskedFirst(run, asked);
  return result;
}
