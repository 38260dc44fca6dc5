import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeBackup } from '../../src/server/platform/backup/write.ts';
import { VERSION } from '../../src/server/platform/process/package.ts';
import { startAskwell } from '../support/askwell.ts';
import { restoreInto } from '../support/backup.ts';
import { ok, PASSWORD } from '../support/client.ts';
import { PNG } from '../support/pictures.ts';
import { furnish } from '../support/tenant.ts';

// Each release leaves a backup and the replies that it gave. Every later version must give them too. To record:
//   RECORD_RELEASE=1 npx vitest run test/guards/released --project sqlite

const FOLDER = fileURLToPath(new URL('released', import.meta.url));
const EMAIL = 'owner@example.com';

async function record() {
  const askwell = await startAskwell();
  const owner = await askwell.owner(EMAIL);
  const { faq, image } = await furnish(owner, 'tea');
  await expect.poll(() => ok(owner.get('/api/jobs'))).toEqual([]);

  const reports = [
    'unique-visitors',
    'all-faqs-clicks',
    'category-clicks',
    'inner-link-clicks',
    'chat-history',
  ];
  const paths = [
    ...['faqs', `faqs/${faq.id}/history`, 'content-cards', 'bin/faqs', 'bin/cards', 'inbox', 'people'],
    ...reports.map((report) => `${report}/${owner.publicId}`),
    `meta-data?publicId=${owner.publicId}`,
  ];
  const replies = {};
  for (const path of paths) replies[`/api/${path}`] = await ok(owner.get(`/api/${path}`));
  writeFileSync(
    join(FOLDER, `${VERSION}.replies`),
    `${JSON.stringify({ at: Date.now(), image, replies })}\n`,
  );
  await writeBackup(askwell.deps.db, join(FOLDER, `${VERSION}.backup`));
}

test("every release's data opens and reads the same", async () => {
  if (process.env.RECORD_RELEASE) await record();
  const backups = readdirSync(FOLDER).filter((name) => name.endsWith('.backup'));
  expect(backups).not.toEqual([]);
  onTestFinished(() => void vi.useRealTimers());

  for (const name of backups) {
    const { at, image, replies } = JSON.parse(
      readFileSync(join(FOLDER, name.replace(/backup$/, 'replies')), 'utf8'),
    );
    // Chats and invitations would have expired by today.
    vi.setSystemTime(at);
    const askwell = await startAskwell(await restoreInto(join(FOLDER, name)));
    const owner = askwell.visitor();
    await ok(owner.post('/api/signin', { email: EMAIL, password: PASSWORD }));
    for (const [path, reply] of Object.entries(replies)) {
      expect(await ok(owner.get(path)), `${name} ${path}`).toMatchObject(reply as object);
    }
    const faqs = await ok(owner.get('/api/faqs'));
    const asked = faqs.find(({ question }) => question === 'How long does tea take to Canada?');
    expect(asked).toMatchObject({ slug: expect.stringMatching(/tea.*to-canada$/), timing: 'current' });
    expect(Date.parse(asked.updatedAt)).toBeCloseTo(at, -6);
    expect(Buffer.from(await (await fetch(askwell.url + image)).arrayBuffer())).toEqual(PNG);
    await ok(owner.post('/api/faqs', { question: 'Can it still be edited?' }));
  }
});
