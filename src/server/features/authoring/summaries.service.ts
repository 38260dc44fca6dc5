import { storable } from '../../../contract/fields.ts';
import { WriterError } from '../../engine/llm/writer-error.ts';
import type { JobRun } from '../../platform/jobs/job.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { findCards, listCardHeads, saveSummary } from '../knowledge/cards.service.ts';
import { readText } from './read-card.ts';
import type { Writers } from './writer.service.ts';

/** Where the model fails, the built-in summary serves and the card says why. */
export async function summarizeCards(
  deps: Deps,
  writers: Writers,
  run: JobRun<'summarize-cards'>,
): Promise<void> {
  const waiting = (await listCardHeads(deps, run.scope)).filter((card) => card.summarizing);
  let outage: WriterError | undefined;

  for (const [index, { id }] of waiting.entries()) {
    await run.progress(index, waiting.length);
    const [card] = await findCards(deps, run.scope, [id]);
    if (!card) continue;
    const text = await readText(card);
    let failure = outage;
    let summary = '';
    try {
      if (!outage && text.text) summary = await writers.current.summarize(text, run.signal);
    } catch (error) {
      if (!(error instanceof WriterError)) throw error;
      failure = error;
      if (error.scope === 'service') outage = error;
    }
    const description = storable(summary || (await writers.builtIn.summarize(text)));
    await run.write((deps) => saveSummary(deps, run.scope, card, description, failure?.message ?? null));
  }
}
