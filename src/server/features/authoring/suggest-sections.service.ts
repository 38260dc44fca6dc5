import type { SectionSuggestion } from '../../../contract/sections.ts';
import type * as grouping from '../../engine/drafting/sections/group.ts';
import type * as naming from '../../engine/drafting/sections/names.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import { inBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { workerModule } from '../../platform/workers/pool.ts';
import { getFaqCounts, streamFaqs } from '../faqs/faqs.service.ts';
import { listSections } from '../faqs/sections/sections.service.ts';
import type { Search } from '../search/search.service.ts';

type Run = JobRun<'suggest-sections'>;

/** An answer shows its topic early. */
const ANSWER_CHARS = 1000;

const inEngine = (name: string): string =>
  import.meta.url.replace('features/authoring/suggest-sections.service', `engine/drafting/sections/${name}`);
const findNames = workerModule<typeof naming>(inEngine('names'))('findNames');
const groupFaqs = workerModule<typeof grouping>(inEngine('group'))('groupFaqs');

export async function startSuggestingSections(deps: Deps, scope: SiteScope): Promise<string> {
  if ((await getFaqCounts(deps, scope)).total === 0)
    throw new AppError('bad_input', 'There are no FAQs to sort into sections. Please add some first.');
  return queueJob(deps, scope, 'suggest-sections', {});
}

async function meaningsOf(search: Search, texts: string[], run: Run): Promise<Float32Array[] | undefined> {
  const steps = texts.length + 1;
  await search.untilLoaded(run.signal, () => run.progress(0, steps));
  const meanings: Float32Array[] = [];
  for await (const batch of inBatches(texts, 50)) {
    await run.progress(meanings.length, steps);
    const vectors = await search.embed(batch, run.scope);
    if (!vectors) return undefined;
    meanings.push(...vectors);
  }
  return meanings;
}

/** Proposes sections for the FAQs that have none, and saves nothing. */
export async function suggestSections(deps: Deps, search: Search, run: Run): Promise<SectionSuggestion> {
  const sections = await listSections(deps, run.scope);
  const places = new Map<string | null, number>(sections.map(({ id }, place) => [id, place]));
  const ids: number[] = [];
  const faqs: grouping.Groupable[] = [];
  for await (const batch of await streamFaqs(deps, run.scope)) {
    for (const { id, question, answer, tags, sectionId } of batch) {
      const text = htmlToText(answer?.slice(0, ANSWER_CHARS) ?? '');
      faqs.push({ question, text, tags, section: places.get(sectionId) });
      ids.push(id);
    }
  }
  const names = await findNames(faqs);
  const vectors = await meaningsOf(
    search,
    [...faqs.map(({ question }) => question), ...names.map(({ name }) => name)],
    run,
  );
  const meanings = vectors && { questions: vectors.slice(0, faqs.length), names: vectors.slice(faqs.length) };
  const groups = await groupFaqs(
    faqs,
    sections.map(({ name }) => name),
    names,
    meanings,
  );
  return {
    groups: groups.map(({ name, section = -1, members }) => ({
      name,
      sectionId: sections[section]?.id,
      ids: members.map((index) => ids[index] as number),
    })),
  };
}
