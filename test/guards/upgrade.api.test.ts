import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startAskwell } from '../support/askwell.ts';
import { restoreInto } from '../support/backup.ts';
import { createClient, ok, PASSWORD } from '../support/client.ts';
import { PNG } from '../support/pictures.ts';
import { addSite } from '../support/sites.ts';
import { temporaryFolder } from '../support/temporary.ts';

// Each archive was made by the commit that it is named after; see `record-data-folder.ts`.

const ARCHIVES = fileURLToPath(new URL('data-folders', import.meta.url));

async function unpack(archive: string) {
  const folder = await temporaryFolder();
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(ARCHIVES, archive))))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

async function expectWhole(folder: string, database: Record<string, string | undefined>) {
  const { at, settings, publicId, image, invitation, people } = JSON.parse(
    readFileSync(join(folder, 'recording.json'), 'utf8'),
  );
  // Sessions and invitations would have expired by today.
  vi.setSystemTime(at);
  onTestFinished(() => void vi.useRealTimers());
  const { url, visitor } = await startAskwell({ ...settings, ...database });
  const [owner, colleague] = people.map(({ cookie }) => createClient(url, cookie));
  await expect.poll(() => ok(owner.get('/api/jobs'))).toEqual([]);

  for (const { name, cookie, replies } of people) {
    for (const [path, reply] of Object.entries(replies))
      expect
        .soft(await createClient(url, cookie).get(path), `${name} ${path}`)
        .toMatchObject(reply as object);
  }
  expect(Buffer.from(await (await fetch(url + image)).arrayBuffer())).toEqual(PNG);

  expect(await ok(visitor().post('/api/join', { token: invitation, password: PASSWORD }))).toEqual({
    email: 'invited@example.com',
    publicId,
    role: 'colleague',
  });
  await ok(colleague.post('/api/faqs', { question: 'Can it still be edited?', answer: 'Yes.' }));
  await addSite(owner);
  expect(await ok(owner.get('/api/session'))).toMatchObject({ publicId, role: 'owner' });
  await ok(visitor().post('/api/signin', { email: 'colleague@example.com', password: PASSWORD }));
}

describe.each(readdirSync(ARCHIVES))('%s', (archive) => {
  // A data folder holds a database only with SQLite.
  test.skipIf(process.env.TEST_DATABASE_URL)(
    'its data folder opens whole, with everybody signed in',
    async () => {
      const folder = await unpack(archive);
      await expectWhole(folder, { DATA_DIR: join(folder, 'data') });
    },
  );

  test('its backup opens whole, with everybody signed in', async () => {
    const folder = await unpack(archive);
    await expectWhole(folder, await restoreInto(join(folder, 'backup')));
  });
});
