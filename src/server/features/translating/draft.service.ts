import { formatCount } from '../../../contract/limits.ts';
import type {
  Original,
  TranslateRequest,
  TranslateResult,
  Translation,
} from '../../../contract/translations.ts';
import type { Model } from '../../engine/llm/types.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import { translateWithModel } from '../../engine/translating/with-model.ts';
import { isSameWording } from '../../engine/translating/wording-html.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { queueJob } from '../../platform/jobs/queue.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { checkWording } from '../translations/store.service.ts';
import { findTranslations } from '../translations/translations.service.ts';
import { changeTranslations, refuseUnoffered } from './change.ts';
import { outcomeOf } from './edit.service.ts';
import { prepareWording } from './prepare.ts';
import { proposalOf } from './proposals.service.ts';
import { getOriginals, listOriginals } from './texts.service.ts';

type Run = JobRun<'translate'>;

/** After this many unusable replies in a row, the model is not up to the work. */
const MOST_FAILURES_IN_A_ROW = 5;
const MOST_REMARKS = 200;

function connected(model: Model | undefined): Model {
  if (model) return model;
  throw new AppError(
    'conflict',
    'Translating needs a language model, and none is connected. You can connect one, or download XLIFF or a spreadsheet for a translator.',
  );
}

/** A proposal that a person wrote, or that is up to date, is not replaced. */
function isDue(original: Original, translation: Translation | undefined): boolean {
  if (!translation) return true;
  const { outdated, proposal } = translation;
  return outdated && (!proposal || (proposal.author === null && !isSameWording(proposal.source, original)));
}

export async function startTranslating(
  deps: Deps,
  scope: SiteScope,
  model: Model | undefined,
  { language, ids }: TranslateRequest,
): Promise<string> {
  const site = await getSite(deps, scope);
  await getOriginals(deps, site, ids?.map((id) => ({ kind: 'faq', key: String(id) })) ?? []);
  refuseUnoffered(site, language);
  connected(model);
  return queueJob(deps, scope, 'translate', { language, ids });
}

/** False if somebody has translated the text meanwhile. */
async function draftOne(deps: Deps, model: Model, run: Run, original: Original): Promise<boolean> {
  const { scope, payload, signal } = run;
  const { settings } = await getSite(deps, scope);
  const brief = { from: settings.language, into: payload.language, names: settings.untranslatedNames };
  const wording = await translateWithModel(model, original, brief, signal).catch((error: unknown) => {
    if (error instanceof WriterError && error.scope === 'reply')
      return translateWithModel(model, original, brief, signal);
    throw error;
  });
  const draft = { ...(await prepareWording(deps, scope, { ...original, ...wording })), source: original };
  const written = await run.write((deps) =>
    changeTranslations(deps, scope, payload.language, [draft], async (held) => {
      const { before } = held;
      if (!isDue(held.original, before)) return undefined;
      const checked = await checkWording(held, draft);
      return before ? proposalOf(before, checked, null) : outcomeOf(before, { ...checked, status: 'draft' });
    }),
  );
  return written > 0;
}

/** Drafts what is missing, and proposes a new wording for what is outdated. Each is saved as soon as it is written. */
export async function draftTranslations(
  deps: Deps,
  available: Model | undefined,
  run: Run,
): Promise<TranslateResult> {
  const model = connected(available);
  const site = await getSite(deps, run.scope);
  const keys = run.payload.ids && new Set(run.payload.ids.map(String));
  const wanted = (await listOriginals(deps, site)).filter(
    ({ kind, key }) => !keys || (kind === 'faq' && keys.has(key)),
  );
  const found = await findTranslations(deps, site, wanted, [run.payload.language]);
  const due = wanted.filter((original, at) => isDue(original, found[at]?.[0]));

  const result: TranslateResult = { drafted: 0, failed: [] };
  let failuresInARow = 0;
  for (const [done, original] of due.entries()) {
    await run.progress(done, due.length, result);
    refuseUnoffered(await getSite(deps, run.scope), run.payload.language);
    try {
      if (await draftOne(deps, model, run, original)) result.drafted++;
      failuresInARow = 0;
    } catch (error) {
      if (!(error instanceof WriterError || error instanceof AppError)) throw error;
      if (
        (error instanceof WriterError && error.scope === 'service') ||
        ++failuresInARow >= MOST_FAILURES_IN_A_ROW
      ) {
        const saved = `${formatCount(result.drafted)} of ${formatCount(due.length)}`;
        throw new AppError(
          'model_failed',
          `${error.message} So far ${saved} are drafted and saved. Start again to get the rest.`,
        );
      }
      if (result.failed.length < MOST_REMARKS)
        result.failed.push({ text: original.title, message: error.message });
    }
  }
  await run.progress(due.length, due.length, result);
  return result;
}
