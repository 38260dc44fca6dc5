// Installs Askwell as an operator would, with the Node and npm on the path, and runs the main job on it.
//   npm run check:install           from the tarball that `npm pack` makes
//   npm run check:install -- git    from this repository's last commit
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createClient, ok, signUp } from '../support/client.ts';
import { freePort } from '../support/loopback.ts';

const CHECKOUT = new URL('../..', import.meta.url);
const CARD = `<h2>Can I return an item?</h2><p>Yes. Send it back within 30 days and we refund the full price.</p>
  <h2>Do you ship to Canada?</h2><p>Yes. Parcels to Canada arrive in 5 working days.</p>`;

// What `npm run` adds to the environment would make the inner npm work on the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:package|lifecycle|config_(?:local_prefix|allow_scripts))/.test(name),
  ),
);

function npm(args: string[], cwd: string) {
  execFileSync('npm', args, { cwd, env, stdio: 'inherit' });
}

async function install(folder: string) {
  await writeFile(join(folder, 'package.json'), '{ "private": true }');
  if (process.argv[2] === 'git')
    return npm(['install', '--allow-git=root', `git+${CHECKOUT.href.replace(/\/$/, '')}`], folder);
  npm(['pack', '--silent', '--pack-destination', folder], fileURLToPath(CHECKOUT));
  npm(['install', `./${(await readdir(folder)).find((name) => name.endsWith('.tgz'))}`], folder);
}

async function until(what: string, reached: () => Promise<boolean>) {
  for (const end = Date.now() + 600_000; !(await reached()); await setTimeout(250)) {
    assert(Date.now() < end, `Gave up waiting for ${what}.`);
  }
}

async function expectPageWithAssets(url: string, path: string) {
  const { status, text: html } = await createClient(url).get(path);
  const assets = [...html.matchAll(/(?:src|href)="(\/(?:assets|fonts|banners)\/[^"]+)"/g)].map(
    ([, asset]) => asset,
  );
  assert(status === 200 && assets.length > 0, `${path} is not served.`);
  for (const asset of assets) await ok(createClient(url).get(asset));
  return html;
}

async function mainJob(url: string) {
  await expectPageWithAssets(url, '/');
  for (const path of ['/embed.js', '/embed-on-use.js']) await ok(createClient(url).get(path));
  const owner = await signUp(url);
  await ok(owner.upload('/api/content-cards/upload', 'help.html', CARD));
  assert.equal((await owner.generate()).state, 'done');
  await ok(owner.post('/api/faqs/publish', { ids: (await owner.faqs()).map((faq) => faq.id) }));
  assert.match(await expectPageWithAssets(url, `/view/${owner.publicId}`), /Do you ship to Canada\?/);

  await until('the embedding model', async () => {
    const { search, pending } = await ok(owner.get('/api/ai/status'));
    assert.notEqual(search, 'keyword', 'The embedding model did not load.');
    return search === 'semantic' && pending === 0;
  });
  // It shares no word with the FAQ that it should find.
  const { results } = await ok(
    owner.get(`/api/search?publicId=${owner.publicId}&q=reimbursement+for+unwanted+goods`),
  );
  assert.equal(results[0]?.question, 'Can I return an item?');
}

async function serveAndTry(folder: string) {
  const port = await freePort();
  await writeFile(join(folder, '.env'), `PORT=${port}\nLOG_LEVEL=warn\n`);
  const server = spawn(join(folder, 'node_modules/.bin/askwell'), ['serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const complaints = text(server.stderr);
  const ended = once(server, 'exit');
  const url = `http://127.0.0.1:${port}`;
  try {
    await until('the server', async () => {
      if (server.exitCode !== null) throw new Error(await complaints);
      return fetch(`${url}/api/health`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
    await mainJob(url);
  } finally {
    server.kill();
    await ended;
  }
  assert.equal(server.exitCode, 0);
}

const folder = await mkdtemp(join(tmpdir(), 'askwell-install-'));
console.log(`Installing into ${folder}, which is kept if anything fails.`);
await install(folder);
await serveAndTry(folder).catch((error: Error) => {
  // npm 12 builds no SQLite unasked. The command that Askwell then names must work as it is printed.
  const cure = /^ +(npm run install .+)$/m.exec(error.message)?.[1];
  if (!cure) throw error;
  console.log(error.message);
  execSync(cure, { cwd: folder, env, stdio: 'inherit' });
  return serveAndTry(folder);
});
await rm(folder, { recursive: true });
console.log('The installed Askwell ran the main job.');
