import { setTimeout } from 'node:timers/promises';
import { zipOf } from '../../test/support/archives.ts';
import { ok, signUp } from '../../test/support/client.ts';
import { printTarget } from './support/compare.ts';
import { helpCentre } from './support/help-centre.ts';
import { peakDuring } from './support/memory.ts';
import { startAskwell, withServers } from './support/servers.ts';

const [FEW, MANY] = [200, 2000];
const [TARGET_RATIO, TARGET_MB] = [12, 512];

async function importOnce(
  url: string,
  zip: Buffer<ArrayBuffer>,
  count: number,
): Promise<Record<string, number>> {
  const owner = await signUp(url);
  const figures: Record<string, number> = {};
  let last = performance.now();
  function lap(stage: string): void {
    const now = performance.now();
    for (const name of ['seconds', stage])
      figures[name] = Number(((figures[name] ?? 0) + (now - last) / 1000).toFixed(2));
    last = now;
  }
  const { jobId } = await ok(owner.upload('/api/import/archive', 'help.zip', zip));
  lap('upload');
  const steps = new Set<string>();
  for (;;) {
    const { state, done, result, error } = await ok(owner.get(`/api/jobs/${jobId}`));
    const stage = state === 'done' ? 'saving' : (result?.stage ?? 'reading');
    lap(stage);
    steps.add(`${stage} ${done}`);
    if (
      state === 'failed' ||
      (state === 'done' && (result.ids.length !== count || result.warnings.length > 0))
    )
      throw new Error(`Not everything arrived: ${error ?? result.warnings[0]}`);
    if (state === 'done') return { ...figures, 'steps of progress': steps.size };
    await setTimeout(100);
  }
}

/** From the upload to the job's end, with the models off. A first import warms the server up. */
export function run(): Promise<void> {
  return withServers(async (track) => {
    const askwell = track(await startAskwell({ EMBEDDING_MODEL: 'off' }));
    const [few, many] = [zipOf(helpCentre(FEW)), zipOf(helpCentre(MANY))];
    await importOnce(askwell.url, few, FEW);
    const figures: Record<number, Record<string, number>> = {};
    const peak = await peakDuring(askwell, async () => {
      figures[FEW] = await importOnce(askwell.url, few, FEW);
      figures[MANY] = await importOnce(askwell.url, many, MANY);
    });
    console.table(figures);
    const ratio = (figures[MANY]?.seconds ?? Number.NaN) / (figures[FEW]?.seconds ?? Number.NaN);
    printTarget(
      `${MANY} articles against ${FEW}`,
      `${ratio.toFixed(1)} times`,
      `at most ${TARGET_RATIO}`,
      ratio <= TARGET_RATIO,
    );
    printTarget('Peak memory', `${peak} MB`, `under ${TARGET_MB} MB`, peak < TARGET_MB);
  });
}
