import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sharedAskwell } from '../support/askwell.ts';
import { ok } from '../support/client.ts';
import { runCommand } from '../support/command.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { addProgram } from '../support/tokens.ts';

const askwell = sharedAskwell();

function run(folder: string, command: string, token: string, remote = askwell.url) {
  return runCommand([...command.split(' '), '--remote', remote], { ASKWELL_TOKEN: token }, folder).ended;
}

function failure(words: string) {
  return { code: 1, output: expect.stringMatching(new RegExp(`^.*${words}.*\\n$`)) };
}

test('a site moves to another through a ZIP file, with a token for each', async () => {
  const [from, to, folder] = [await askwell.owner(), await askwell.owner(), await temporaryFolder()];
  const { question, answer } = await from.addFaq();
  expect((await run(folder, 'export help.zip', (await addProgram(from, 'read')).token)).code).toBe(0);
  expect((await run(folder, 'import help.zip', (await addProgram(to, 'write')).token)).code).toBe(0);
  expect(await to.faqs()).toMatchObject([{ question, answer }]);
  expect((await ok(to.get('/api/activity'))).lines[0].token).toBe('Shop app');
});

test('a refusal is one line that names its cause, and leaves no file', async () => {
  const [owner, folder] = [await askwell.owner(), await temporaryFolder()];
  const [reader, writer, revoked] = await Promise.all(
    (['read', 'write', 'write'] as const).map((scope) => addProgram(owner, scope)),
  );
  await ok(owner.delete(`/api/tokens/${revoked.id}`));
  await writeFile(join(folder, 'noise.zip'), randomBytes(5_000_000));
  const other = createServer(({ method }, response) => {
    if (method === 'POST') response.end('<h1>Welcome</h1>');
    else response.setHeader('content-type', 'application/zip').write('PK', () => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  const elsewhere = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;

  expect(
    await Promise.all([
      run(folder, 'export a.zip', ''),
      run(folder, 'export b.zip', revoked.token),
      run(folder, 'export c.zip --site another', reader.token),
      run(folder, 'export d.zip', reader.token, elsewhere),
      run(folder, 'import noise.zip', reader.token),
      run(folder, 'import noise.zip', writer.token),
      run(folder, 'import noise.zip', writer.token, elsewhere),
    ]),
  ).toEqual(
    [
      'ASKWELL_TOKEN',
      'revoked',
      'for another site',
      'connection .* failed',
      'can only read',
      'not a ZIP',
      'not as Askwell does',
    ].map(failure),
  );
  expect(await readdir(folder)).toEqual(['noise.zip']);
});
