import { isDeepStrictEqual } from 'node:util';
import type { FaqFlag } from '../../../contract/faqs.ts';
import { uniqueFlags } from '../../engine/facts/faq-text.ts';
import { NO_MODELS } from '../../engine/models/models.ts';
import type { CardVersions } from '../../engine/stale/card-change.ts';
import { MOST_FINDINGS } from '../../engine/stale/find-stale.ts';
import { type Finding, isListed, isSure } from '../../engine/stale/finding.ts';
import { judge } from '../../engine/stale/judge.ts';
import type { Recheck } from '../../engine/stale/recheck.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import { inBatches, mapInBatches } from '../../platform/time/batches.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';
import { isStale } from '../faqs/faqs.service.ts';
import { annotateFaqs, findKeptFaqs } from '../faqs/flags.service.ts';
import { findChange, listUncheckedCardIds, markChecked } from '../knowledge/changes.service.ts';
import type { Search } from '../search/search.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { replaceFindings, selectListed } from './findings.queries.ts';
import { noteCorrections } from './old-details.service.ts';
import { queueStaleMail } from './stale-mail.service.ts';
import { recheck, TASKS } from './tasks.ts';
import { type WatchedFaq, watchFaqs } from './watched-faqs.ts';

type Run = JobRun<'check-stale'>;

/** So many lookalikes of one change are put to the models. The rest are listed all the same. */
const MOST_JUDGED = 200;

async function recheckAll(search: Search, card: CardVersions, faqs: WatchedFaq[]): Promise<WatchedFaq[]> {
  let judged = 0;

  async function judgeAll({ question }: WatchedFaq, found: Finding[]): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const finding of found.slice(0, MOST_FINDINGS)) {
      const models = isSure(finding) || judged++ < MOST_JUDGED ? search : NO_MODELS;
      findings.push(await judge(models, question, finding));
    }
    return findings;
  }

  async function recheckBatch(batch: WatchedFaq[]): Promise<WatchedFaq[]> {
    const texts = [card.before, card.after, ...batch.flatMap((faq) => [faq.question, faq.answer])];
    const results = await inWorkerIfLarge(TASKS, recheck, texts)(card, batch);
    const changed: WatchedFaq[] = [];
    for (const [index, faq] of batch.entries()) {
      const { sources, explained, findings: found } = results[index] as Recheck;
      const findings = await judgeAll(faq, found);
      const flags = uniqueFlags([
        ...faq.flags.filter(({ kind, text }) => kind !== 'stale' || !explained.includes(text)),
        ...findings.filter(isSure).map(({ text }): FaqFlag => ({ kind: 'stale', text })),
      ]);
      const checked = { ...faq, sources, flags, findings };
      if (!isDeepStrictEqual(checked, faq)) changed.push(checked);
    }
    return changed;
  }
  return mapInBatches(faqs, recheckBatch, 500);
}

/** False, and nothing is stored, if the owner has edited one of the FAQs in the meantime. */
function store(run: Run, card: CardVersions, changed: WatchedFaq[]): Promise<boolean> {
  const { scope } = run;
  const byId = new Map(changed.map((faq) => [faq.id, faq]));
  return run.write((deps) =>
    changeSite(deps, scope, async (deps) => {
      const current = await findKeptFaqs(deps, scope, [...byId.keys()]);
      if (current.some(({ id, revision }) => byId.get(id)?.revision !== revision)) return false;
      const listed = await selectListed(deps.db, scope);
      await annotateFaqs(deps, scope, changed);
      for await (const batch of inBatches(changed, 50))
        for (const { id, findings } of batch) await replaceFindings(deps.db, scope, id, findings);
      await markChecked(deps, scope, card);

      const isNews = current.some((faq) => {
        const checked = byId.get(faq.id) as WatchedFaq;
        return (
          (isStale(checked) && !isStale(faq)) || (checked.findings.some(isListed) && !listed.has(faq.id))
        );
      });
      if (isNews) await queueStaleMail(deps, scope);
      return true;
    }),
  );
}

/** Compares the FAQs with every card that has changed since the last run. */
export async function checkStale(deps: Deps, search: Search, run: Run): Promise<void> {
  const cardIds = await listUncheckedCardIds(deps, run.scope);
  const concernedBy = watchFaqs(deps, search, run.scope);
  for (const [index, id] of cardIds.entries()) {
    for (let stored = false; !stored; ) {
      await run.progress(index, cardIds.length);
      const card = await findChange(deps, run.scope, id);
      if (card) await noteCorrections(deps, run, card);
      stored = !card || (await store(run, card, await recheckAll(search, card, await concernedBy(card))));
    }
  }
}
