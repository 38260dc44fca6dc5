import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { grantScope } from '../access/scope.ts';
import { randomId } from '../access/secrets.ts';
import { selectInstallationValue, setInstallationValue } from '../database/installation.queries.ts';
import { AppError } from '../errors/errors.ts';
import { HOUR } from '../time/durations.ts';
import { inTransaction } from '../wiring/deps.ts';
import type { JobName, JobRun } from './job.ts';
import { queueJob } from './queue.ts';
import { startJobRunner } from './runner.ts';

const askwell = sharedAskwell({ LOG_LEVEL: 'silent' });

/** A job name that only this test knows. Each runner stands for a process. */
async function newKindOfJob() {
  const owner = await askwell.owner();
  const { deps } = askwell;
  const name = randomId() as JobName;
  return {
    owner,
    queue: (payload = {}, delayMs = 0, within = deps) =>
      queueJob(within, grantScope(owner.publicId, null), name, payload, delayMs),
    startRunner(handler: (run: JobRun) => Promise<unknown>) {
      const stop = startJobRunner(deps, { [name]: handler });
      onTestFinished(stop);
      return stop;
    },
    leaveAsCrashed: (id: string, attempts: number) =>
      deps.db
        .updateTable('jobs')
        .set({ state: 'running', lease: 'dead', due_at: 1, attempts })
        .where('id', '=', id)
        .execute(),
    write: (run: JobRun, value: string) => run.write(({ db }) => setInstallationValue(db, name, value)),
    written: () => selectInstallationValue(deps.db, name),
  };
}

test('each job runs once among several runners, one at a time for a page', async () => {
  const { owner, queue, startRunner } = await newKindOfJob();
  const steps: string[] = [];
  const ids = [];
  for (let number = 0; number < 12; number++) ids.push(await queue({ number }));
  for (let runner = 0; runner < 3; runner++) {
    startRunner(async ({ payload, progress }) => {
      steps.push('start');
      await progress(1, 1);
      steps.push('end');
      return payload;
    });
  }
  for (const [number, id] of ids.entries()) {
    expect(await owner.finish(id)).toMatchObject({ state: 'done', done: 1, total: 1, result: { number } });
  }
  expect(steps).toEqual(ids.flatMap(() => ['start', 'end']));
});

test('a waiting twin serves, and starts no later than asked', async () => {
  const { owner, queue, startRunner } = await newKindOfJob();
  const id = await queue({}, HOUR);
  expect(await queue()).toBe(id);
  startRunner(async () => 'ran');
  expect((await owner.finish(id)).result).toBe('ran');
});

test('a job queued in a transaction that fails does not exist', async () => {
  const { owner, queue } = await newKindOfJob();
  const failing = inTransaction(askwell.deps, (deps) =>
    queue({}, 0, deps).then(() => Promise.reject(new Error('No.'))),
  );
  await expect(failing).rejects.toThrow('No.');
  expect(await ok(owner.get('/api/jobs'))).toEqual([]);
});

test('a failure is shown with what was finished', async () => {
  const { owner, queue, startRunner } = await newKindOfJob();
  startRunner(async ({ progress }) => {
    await progress(1, 2, { drafts: 3 });
    throw new AppError('model_failed', 'The model is down.');
  });
  expect(await owner.finish(await queue())).toMatchObject({
    state: 'failed',
    error: 'The model is down.',
    result: { drafts: 3 },
  });
});

test('cancelling keeps earlier writes and refuses later ones', async () => {
  const { owner, queue, startRunner, write, written } = await newKindOfJob();
  const id = await queue();
  let late = '';
  startRunner(async (run) => {
    await write(run, 'before');
    await ok(owner.post(`/api/jobs/${id}/cancel`));
    late = await write(run, 'after').then(
      () => 'written',
      () => 'refused',
    );
  });
  await expect.poll(() => late).toBe('refused');
  expect([(await owner.finish(id)).state, await written()]).toEqual(['cancelled', 'before']);
});

test('a run that has lost its lease writes nothing, and the next one finishes', async () => {
  const { owner, queue, startRunner, leaveAsCrashed, write, written } = await newKindOfJob();
  const id = await queue();
  let runs = 0;
  startRunner(async (run) => {
    if (++runs > 1) return 'second';
    await askwell.deps.db.updateTable('jobs').set({ lease: 'other' }).where('id', '=', id).execute();
    await write(run, 'stale').finally(() => leaveAsCrashed(id, 1));
  });
  expect(await owner.finish(id)).toMatchObject({ state: 'done', result: 'second' });
  expect(await written()).toBeUndefined();
});

test('a runner that stops hands its job to the next', async () => {
  const { owner, queue, startRunner } = await newKindOfJob();
  const id = await queue();
  const stop = startRunner(async ({ progress, signal }) => {
    await progress(1, 2);
    if (!signal.aborted) await once(signal, 'abort');
    signal.throwIfAborted();
  });
  await expect.poll(async () => (await ok(owner.get(`/api/jobs/${id}`))).done).toBe(1);
  await stop();
  startRunner(async () => 'resumed');
  expect((await owner.finish(id)).result).toBe('resumed');
});

test('a job that keeps crashing its process is given up', async () => {
  const { owner, queue, startRunner, leaveAsCrashed } = await newKindOfJob();
  const id = await queue();
  await leaveAsCrashed(id, 5);
  startRunner(async () => 'ran');
  expect(await owner.finish(id)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('interrupted'),
  });
});
