import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { VERSION } from '../../src/server/platform/process/package.ts';
import { createClient, ok, PASSWORD, signUp } from '../support/client.ts';
import { runCommand } from '../support/command.ts';
import { freePort, startWebsite } from '../support/loopback.ts';
import { tokenIn } from '../support/mail-server.ts';
import { TEST_SETTINGS } from '../support/settings.ts';
import { temporaryDatabase, temporaryFolder, temporaryServer } from '../support/temporary.ts';
import { API_KEY, mockModel } from '../support/with-model.ts';

const run = (...args: Parameters<typeof runCommand>) => runCommand(...args).ended;

/** A refusal is a few plain words, without a stack trace. */
async function refusal(...args: Parameters<typeof runCommand>) {
  const { code, output } = await run(...args);
  expect([code, output]).toEqual([1, expect.not.stringContaining('    at ')]);
  return output;
}

test('help, version and wrong usage', async () => {
  expect((await run(['--help'])).output).toMatch(/serve.*backup FILE.*restore FILE.*reset-password EMAIL/s);
  expect(await run(['--version'])).toEqual({ code: 0, output: `${VERSION}\n` });
  expect(await refusal(['start'])).toContain('"start" is not a command');
  expect(await refusal(['backup'])).toContain('Usage: askwell backup FILE');
});

test('settings come from a .env file as Notepad saves it, and the environment wins', async () => {
  const folder = await temporaryFolder();
  await writeFile(join(folder, '.env'), '\uFEFFPORT=eighty\r\n# A comment\r\nSIGNUPS="maybe"\r\n');
  expect(await refusal(['serve'], {}, folder)).toMatch(/^PORT must .*\nSIGNUPS must /);
  expect(await refusal(['serve'], { PORT: '8080' }, folder)).toMatch(/^SIGNUPS must /);
});

test('a port in use is named', async () => {
  const site = await startWebsite(() => {});
  onTestFinished(site.close);
  const settings = { ...TEST_SETTINGS, ...(await temporaryDatabase('')), PORT: String(site.port) };
  expect(await refusal(['serve'], settings)).toContain(`Port ${site.port} is already in use`);
});

test('a data folder that cannot be written, or a file that is no database, is named and left alone', async () => {
  const folder = await temporaryFolder();
  const file = join(folder, 'askwell.sqlite');
  await writeFile(file, 'Not a database. '.repeat(100));
  expect(await refusal(['serve'], { DATA_DIR: join(file, 'data') })).toContain(
    `cannot keep its data in ${file}`,
  );
  expect(await refusal(['serve'], { DATA_DIR: folder })).toContain('file is not a database');
  expect(await readFile(file, 'utf8')).toBe('Not a database. '.repeat(100));
});

test('SQLite that cannot be loaded is told from a bad data folder, and missed beside PostgreSQL too', async () => {
  const fault = 'process.dlopen = () => { throw Object.assign(new Error(), { code: "ERR_DLOPEN_FAILED" }); }';
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(fault)}`;
  for (const DATABASE_URL of ['', `postgres://askwell@127.0.0.1:${await freePort()}/askwell`]) {
    const output = await refusal(['serve'], {
      DATA_DIR: await temporaryFolder(),
      DATABASE_URL,
      NODE_OPTIONS,
    });
    expect(output).toMatch(/npm run install --prefix ".+better-sqlite3"/);
    expect(output).not.toMatch(/DATA_DIR|DATABASE_URL/);
  }
});

test('a database that is down is named without its password', async () => {
  const DATABASE_URL = `postgres://askwell:hunter2@127.0.0.1:${await freePort()}/askwell`;
  const output = await refusal(['serve'], { DATABASE_URL });
  expect(output).toContain('cannot reach the database at DATABASE_URL');
  expect(output).not.toContain('hunter2');
});

test('reset-password, backup and restore work beside a running server', async () => {
  const settings = await temporaryDatabase('');
  const { url } = await temporaryServer(settings);
  const owner = await signUp(url, 'shop@example.com');
  const faq = await owner.addFaq();

  expect(await refusal(['reset-password', 'nobody@example.com'], settings)).toContain('There is no account');
  const token = tokenIn((await run(['reset-password', ' Shop@Example.com'], settings)).output);
  await ok(owner.post('/api/reset-password', { token, password: 'a brand new password' }));

  const file = join(await temporaryFolder(), 'askwell.backup');
  const empty = await temporaryDatabase();
  expect(await refusal(['backup', file], { DATA_DIR: empty.DATA_DIR })).toContain(
    'There is no Askwell database',
  );
  expect((await run(['backup', file], settings)).code).toBe(0);
  expect((await run(['restore', file], empty)).code).toBe(0);
  expect(await refusal(['restore', file], empty)).toContain('already holds data');
  expect(await ok(createClient((await temporaryServer(empty)).url, owner.cookie()).get('/api/faqs'))).toEqual(
    [{ ...faq, url: expect.stringContaining(faq.slug) }],
  );
}, 240_000);

test('the log is JSON, and holds no secret, address or question', async () => {
  const model = await mockModel(() => ({ status: 401, error: `Incorrect API key provided: ${API_KEY}` }));
  const server = await temporaryServer({
    ...(await temporaryDatabase('')),
    LOG_LEVEL: 'debug',
    LLM_BASE_URL: model.url,
    LLM_MODEL: 'tiny',
    LLM_API_KEY: API_KEY,
    SMTP_URL: `smtp://mailer:hunter2@127.0.0.1:${await freePort()}`,
  });
  const owner = await signUp(server.url);
  await owner.addCard();
  expect((await owner.generate()).state).toBe('failed');
  await ok(owner.get(`/api/content-cards/${owner.email}`));
  await ok(owner.get(`/api/search?publicId=${owner.publicId}&q=heliotrope`));
  await ok(owner.post('/api/forgot-password', { email: owner.email }));
  const token = tokenIn(
    (await ok(owner.post('/api/invitations', { invitee: 'sales@example.com' }))).link,
  ) as string;
  await ok(owner.get(`/api/join?token=${token}`));
  const { output } = await server.stop();

  const entries = output.split('\n').filter((line) => line && !line.startsWith('Askwell is ready'));
  expect(entries.map((line) => JSON.parse(line).msg)).toEqual(expect.arrayContaining(['call', 'job failed']));
  for (const secret of [
    API_KEY,
    PASSWORD,
    'hunter2',
    token,
    owner.cookie().split('=')[1],
    '@example.com',
    'heliotrope',
  ]) {
    expect(output).not.toContain(secret);
  }
}, 120_000);

test('a site is exported to a folder or an archive, and nothing is overwritten', async () => {
  const [settings, folder] = [await temporaryDatabase(''), await temporaryFolder()];
  const { url } = await temporaryServer(settings);
  await (await signUp(url)).addFaq();
  expect(await run(['export-site', 'site'], settings, folder)).toMatchObject({ code: 0 });
  expect(await readFile(join(folder, 'site/index.html'), 'utf8')).toContain('Do you ship to Canada?');
  expect(await refusal(['export-site', 'site'], settings, folder)).toContain('site exists already');
  expect(await refusal(['export-site', 'a.zip', '--sight', 'x'], settings, folder)).toContain('[--site ID]');

  const { publicId } = await signUp(url);
  expect(await refusal(['export-site', 'a.zip'], settings, folder)).toContain(`--site ${publicId}`);
  await run(['export-site', 'a.zip', '--site', publicId, '--url', 'example.com/help'], settings, folder);
  const files = unzipSync(await readFile(join(folder, 'a.zip')));
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['index.html', 'sitemap.xml']));
});
