import type { KeywordProposal } from '../../../contract/authoring.ts';
import { countKeywords } from '../../../contract/keywords.ts';
import { categorise } from '../../engine/drafting/keywords/categorise.ts';
import { nameCategories, sortQuestions } from '../../engine/drafting/keywords/categorise-with-model.ts';
import type { Subject } from '../../engine/drafting/keywords/fit.ts';
import type { Model } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getFaqCounts, listFaqs } from '../faqs/faqs.service.ts';
import { listCardHeads } from '../knowledge/cards.service.ts';
import type { Search } from '../search/search.service.ts';
import { getSite } from '../sites/sites.service.ts';

type Run = JobRun<'generate-keywords'>;

/** An answer shows its topic early. */
const ANSWER_CHARS = 2000;

export async function startKeywords(deps: Deps, scope: SiteScope): Promise<string> {
  if ((await getFaqCounts(deps, scope)).total === 0) {
    throw new AppError('bad_input', 'There are no FAQs to give keywords to. Please add some first.');
  }
  return queueJob(deps, scope, 'generate-keywords', {});
}

/** The subjects with the model's choice among their tags. The owner's own stay where the model kept the category. */
async function askModel(model: Model, subjects: Subject[], max: number, run: Run): Promise<Subject[]> {
  const questions = subjects.map(({ question }) => question);
  const own = countKeywords(subjects).map(({ keyword }) => keyword);
  const categories = await nameCategories(model, { questions, own, max }, run.signal);
  const chosen: (string | undefined)[] = [];
  while (chosen.length < questions.length) {
    await run.progress(chosen.length, questions.length);
    chosen.push(...(await sortQuestions(model, questions.slice(chosen.length), categories, run.signal)));
  }
  return subjects.map((subject, index) => {
    const kept = subject.tags.filter((tag) => categories.includes(tag));
    return {
      ...subject,
      tags: kept.length > 0 ? kept : chosen.slice(index, index + 1).filter((tag) => tag !== undefined),
    };
  });
}

/** Proposes keywords for every FAQ, and saves nothing. Where the model fails, the built-in proposal serves. */
export async function proposeKeywords(
  deps: Deps,
  search: Search,
  model: Model | undefined,
  run: Run,
): Promise<KeywordProposal> {
  const faqs = await listFaqs(deps, run.scope);
  await run.progress(0, faqs.length);
  const { categoryNumber } = (await getSite(deps, run.scope)).settings;
  const titles = new Map((await listCardHeads(deps, run.scope)).map(({ id, title }) => [id, title]));
  let subjects = await mapInBatches(
    faqs,
    async (batch): Promise<Subject[]> =>
      batch.map(({ question, answer, tags, sources }) => ({
        question,
        text: htmlToText(answer?.slice(0, ANSWER_CHARS) ?? ''),
        tags,
        origin: titles.get(sources[0]?.cardId ?? ''),
      })),
    50,
  );

  const warnings: string[] = [];
  try {
    if (model && faqs.length > 0) subjects = await askModel(model, subjects, categoryNumber, run);
  } catch (error) {
    if (!(error instanceof WriterError)) throw error;
    warnings.push(`${error.message} The built-in writer chose these keywords instead.`);
  }
  const tags = await categorise(subjects, categoryNumber, search.embed);
  await run.progress(faqs.length, faqs.length);
  return { faqs: faqs.map(({ id }, index) => ({ id, tags: tags[index] ?? [] })), warnings };
}
