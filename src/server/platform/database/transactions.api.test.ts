import { expect, test } from 'vitest';
import { sharedAskwell } from '../../../../test/support/askwell.ts';
import { ok } from '../../../../test/support/client.ts';
import { inTransaction } from '../wiring/deps.ts';
import { selectInstallationValue, setInstallationValue } from './installation.queries.ts';

const askwell = sharedAskwell();

test('visitors are served during a long transaction, and see none of it before it commits', async () => {
  const owner = await askwell.owner();
  await owner.addFaq();
  const outside = askwell.deps.db;
  await setInstallationValue(outside, 'colour', 'red');

  await inTransaction(askwell.deps, async ({ db }) => {
    await setInstallationValue(db, 'colour', 'blue');
    expect(await selectInstallationValue(db, 'colour')).toBe('blue');
    expect(await selectInstallationValue(outside, 'colour')).toBe('red');
    const visitor = askwell.visitor();
    expect((await visitor.get(`/view/${owner.publicId}`)).text).toContain('Canada');
    expect((await ok(visitor.get(`/api/search?publicId=${owner.publicId}&q=canada`))).results).toHaveLength(
      1,
    );
    expect((await visitor.get('/api/health')).status).toBe(200);
  });
  expect(await selectInstallationValue(outside, 'colour')).toBe('blue');
});

test('a write beside a transaction is not rolled back with it', async () => {
  const outside = askwell.deps.db;
  let beside: Promise<void> | undefined;
  const failed = inTransaction(askwell.deps, async ({ db }) => {
    await setInstallationValue(db, 'lost', 'yes');
    beside = setInstallationValue(outside, 'kept', 'yes');
    await selectInstallationValue(outside, 'kept');
    throw new Error('undone');
  });
  await expect(failed).rejects.toThrow('undone');
  await beside;
  expect(await selectInstallationValue(outside, 'lost')).toBeUndefined();
  expect(await selectInstallationValue(outside, 'kept')).toBe('yes');
});
