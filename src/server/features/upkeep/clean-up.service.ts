import type { Faq } from '../../../contract/faqs.ts';
import type { CleanUpProposal, DuplicateGroup } from '../../../contract/upkeep.ts';
import { toCouples, toGroups } from '../../engine/duplicates/groups.ts';
import { findAnswerPairs, findPairs, type Pair, type Runner, STEPS } from '../../engine/duplicates/pairs.ts';
import type { AnswerPair } from '../../engine/duplicates/same-answers.ts';
import { judgeQuestions, type QuestionPair } from '../../engine/duplicates/same-questions.ts';
import type { Model } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { inWorker } from '../../platform/workers/pool.ts';
import { countFaqClicks } from '../analytics/clicks.service.ts';
import type { Counter } from '../analytics/counter.service.ts';
import type { Writers } from '../authoring/writer.service.ts';
import { isVisible, listFaqs } from '../faqs/faqs.service.ts';
import type { Search } from '../search/search.service.ts';
import { getSite } from '../sites/sites.service.ts';
import { findContradictions, TASKS } from './tasks.ts';

type Run = JobRun<'find-duplicates'>;

/** However long the list, a language model is asked about no more than the closest calls. */
const MOST_JUDGED = 30;
const ANSWER_CHARS = 1000;
/** Of a search by meaning. */
const EMBEDDING_SHARE = 0.7;
const ANSWERS_SHARE = 0.1;
const MOST_SIMILAR = 200;

/** `share` runs from 0 to 1. The last FAQ is counted only when the proposal is there. */
function report(run: Run, faqs: Faq[], share: number): Promise<void> {
  run.signal.throwIfAborted();
  return run.progress(Math.floor(share * (faqs.length - 1)), faqs.length);
}

async function embedQuestions(search: Search, run: Run, faqs: Faq[]): Promise<Float32Array[] | undefined> {
  const vectors: Float32Array[] = [];
  for await (const batch of inBatches(faqs, 100)) {
    const embedded = await search.embed(
      batch.map((faq) => faq.question),
      run.scope,
    );
    if (!embedded) return undefined;
    vectors.push(...embedded);
    await report(run, faqs, (EMBEDDING_SHARE * vectors.length) / faqs.length);
  }
  return vectors;
}

async function compareFaqs(
  run: Run,
  faqs: Faq[],
  vectors: Float32Array[] | undefined,
  pageName: string,
): Promise<{ pairs: Pair[]; byAnswer: AnswerPair[] }> {
  const listed = faqs.map(({ question, tags, answer }, place) => ({
    question,
    tags,
    answer: answer?.slice(0, ANSWER_CHARS) ?? '',
    vector: vectors?.[place],
  }));
  const done = vectors ? EMBEDDING_SHARE : 0;
  const between = (from: number, to: number): Runner => ({
    run: (step) => inWorker(STEPS, step),
    onProgress: (share) => report(run, faqs, from + (to - from) * share),
  });
  return {
    pairs: await findPairs(listed, pageName, between(done, 1 - ANSWERS_SHARE)),
    byAnswer: await findAnswerPairs(listed, between(1 - ANSWERS_SHARE, 1)),
  };
}

/** The doubtful pairs that the model takes for duplicates. If it fails, the sure ones are still worth showing. */
async function confirmDoubtful(
  model: Model,
  run: Run,
  questions: string[],
  doubtful: Pair[],
  warnings: string[],
): Promise<Pair[]> {
  const asked = doubtful
    .slice(0, MOST_JUDGED)
    .map(({ one, other }): QuestionPair => [questions[one] ?? '', questions[other] ?? '']);
  const verdicts: boolean[] = [];
  try {
    while (verdicts.length < asked.length)
      verdicts.push(...(await judgeQuestions(model, asked.slice(verdicts.length), run.signal)));
  } catch (error) {
    if (!(error instanceof WriterError)) throw error;
    warnings.push(`The language model could not judge the close calls. ${error.message}`);
  }
  return doubtful.filter((_, index) => verdicts[index]);
}

/** The most clicked stays, then the lowest id. But a merge never swaps an answer that visitors see for one they don't. */
function keeperFirst(group: Faq[], clicks: Map<number, number>): Faq[] {
  const standing = (faq: Faq): number => Number(isVisible(faq)) + Number(faq.answer !== null);
  return group.toSorted(
    (a, b) => standing(b) - standing(a) || (clicks.get(b.id) ?? 0) - (clicks.get(a.id) ?? 0) || a.id - b.id,
  );
}

async function toProposed(group: Faq[]): Promise<DuplicateGroup> {
  const answers = group.map((faq) => faq.answer ?? '');
  const disputed = await inWorkerIfLarge(TASKS, findContradictions, answers)(answers);
  const [keepId = 0, ...mergeIds] = group.map((faq) => faq.id);
  const contradictions = group.map(({ id }, index) => ({ id, facts: disputed[index] ?? [] }));
  return { keepId, mergeIds, contradictions: contradictions.filter(({ facts }) => facts.length > 0) };
}

export async function proposeCleanUp(
  deps: Deps,
  search: Search,
  writers: Writers,
  counter: Counter,
  run: Run,
): Promise<CleanUpProposal> {
  const faqs = await listFaqs(deps, run.scope);
  const { pageName } = (await getSite(deps, run.scope)).settings;
  const questions = faqs.map((faq) => faq.question);
  const vectors = await embedQuestions(search, run, faqs);
  const { pairs, byAnswer } = await compareFaqs(run, faqs, vectors, pageName);

  const warnings: string[] = [];
  const { model } = writers;
  const doubtful = pairs.filter(({ verdict }) => verdict === 'unsure');
  const confirmed = model ? await confirmDoubtful(model, run, questions, doubtful, warnings) : [];
  const sure = [...pairs.filter(({ verdict }) => verdict === 'same'), ...confirmed];
  const groups = await inWorker(STEPS, toGroups)(questions, sure, pageName);

  const alike = [...pairs, ...byAnswer].sort((a, b) => b.likeness - a.likeness);

  const clicks = await countFaqClicks(deps, counter, run.scope);
  function propose(places: number[]): Promise<DuplicateGroup> {
    run.signal.throwIfAborted();
    const group = places.flatMap((place) => faqs[place] ?? []);
    return toProposed(keeperFirst(group, clicks));
  }
  const proposeAll = (groups: number[][]): Promise<DuplicateGroup[]> =>
    mapInBatches(groups, (batch) => Promise.all(batch.map(propose)), 1);
  return {
    groups: await proposeAll(groups),
    similar: await proposeAll(toCouples(alike, groups.flat()).slice(0, MOST_SIMILAR)),
    clicks: Object.fromEntries(clicks),
    comparedBy: vectors ? 'meaning' : 'words',
    warnings,
  };
}
