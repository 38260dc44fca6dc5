import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sharedAskwell, startAskwell } from '../../../../test/support/askwell.ts';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { addColleague } from '../../../../test/support/colleague.ts';
import { dumpDatabase } from '../../../../test/support/dump.ts';
import { jpegOf } from '../../../../test/support/pictures.ts';
import { furnish } from '../../../../test/support/tenant.ts';
import { selectInstallationValue } from '../../platform/database/installation.queries.ts';

const askwell = sharedAskwell();

test('a colleague changes their password, which ends their other sessions', async () => {
  const colleague = await addColleague(await askwell.owner());
  const { email } = colleague;
  const elsewhere = askwell.visitor();
  await ok(elsewhere.post('/api/signin', { email, password: PASSWORD }));

  const newPassword = 'a brand new password';
  const wrong = await colleague.post('/api/account/password', { password: 'a guess', newPassword });
  expect([wrong.status, wrong.body.message]).toEqual([400, 'That is not your current password.']);
  await ok(colleague.post('/api/account/password', { password: PASSWORD, newPassword }));

  expect((await colleague.get('/api/session')).status).toBe(200);
  expect((await elsewhere.get('/api/session')).status).toBe(401);
  expect((await elsewhere.post('/api/signin', { email, password: newPassword })).status).toBe(200);
});

test("the download holds all of the page's data, and nobody else's", async () => {
  const owner = await askwell.owner();
  await furnish(owner, 'heliotrope');
  await furnish(await askwell.owner(), 'zanzibar');
  await owner.addFaqs(Array.from({ length: 1100 }, (_, index) => ({ question: `Größe ${index}?` })));
  const pictures = [jpegOf(3_000_000), jpegOf(3_000_000)];
  const paths = [];
  for (const picture of pictures) paths.push((await ok(owner.upload('/api/images', 'a.jpg', picture))).url);

  const response = await fetch(`${askwell.url}/api/account/download`, {
    headers: { cookie: owner.cookie() },
  });
  expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename="askwell-[\d-]+\.zip"$/);
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const json = Object.fromEntries(
    Object.entries(files)
      .filter(([name]) => name.endsWith('.json'))
      .map(([name, content]) => [name, JSON.parse(strFromU8(content))]),
  );

  expect(json['account.json'].members[0].email).toBe(owner.email);
  expect(json['cards.json'].map((card) => card.detail).join()).toContain('heliotrope');
  const questions = (faqs: { question: string }[]) => faqs.map((faq) => faq.question).sort();
  expect(questions(json['faqs.json'].filter((faq) => faq.shelf === 'live'))).toEqual(
    questions(await owner.faqs()),
  );
  expect(paths.map((path, index) => pictures[index].equals(files[path.slice(1)]))).toEqual([true, true]);
  expect(JSON.stringify(json)).not.toMatch(/zanzibar|scrypt|token_hash/);
});

test('deleting the account leaves nothing of it, and all of the others', async () => {
  const { owner: signUp, visitor, deps } = await startAskwell();
  const other = await signUp();
  await furnish(other, 'zanzibar');
  const owner = await signUp();
  const { colleague } = await furnish(owner, 'heliotrope');
  const faqs = await other.faqs();
  await ok(visitor().get(`/api/meta-data?publicId=${owner.publicId}`));

  expect((await owner.post('/api/account/delete', { password: 'a guess' })).status).toBe(400);
  await ok(owner.post('/api/account/delete', { password: PASSWORD }));

  const left = JSON.stringify(await dumpDatabase(deps.db));
  for (const trace of ['heliotrope', owner.publicId, owner.email, colleague.email])
    expect(left).not.toContain(trace);
  expect((await colleague.get('/api/session')).status).toBe(401);
  expect((await visitor().get(`/api/meta-data?publicId=${owner.publicId}`)).status).toBe(404);
  expect(await other.faqs()).toEqual(faqs);
  await signUp(owner.email);
});

test.each(['open', 'closed'])(
  'with sign-ups %s, deleting the last account makes Askwell as new',
  async (SIGNUPS) => {
    const { owner, visitor, deps } = await startAskwell({ SIGNUPS });
    const first = await owner();
    await addColleague(first);
    await ok(first.post('/api/account/delete', { password: PASSWORD }));
    expect((await dumpDatabase(deps.db)).installation).toEqual([]);
    expect((await ok(visitor().get('/api/installation'))).signupsOpen).toBe(true);

    const { members } = await ok((await owner()).get('/api/people'));
    const late = await visitor().post('/api/signup', { email: 'late@example.com', password: PASSWORD });
    expect(late.status).toBe(SIGNUPS === 'open' ? 200 : 403);
    expect(await selectInstallationValue(deps.db, 'first-account')).toBe(members[0].id);
  },
);
