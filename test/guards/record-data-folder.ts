import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { createClient, ok, signUp } from '../support/client.ts';
import { addColleague, invitationTo } from '../support/colleague.ts';
import { createDatabase } from '../support/database.ts';

// Runs an earlier Askwell, and keeps its data folder, its backup and its replies for `upgrade.api.test.ts`:
//   npx tsx test/guards/record-data-folder.ts BUILT_CHECKOUT test/guards/data-folders/NAME.zip

const [checkout, target] = process.argv.slice(2);
const theirs = (file: string) => import(pathToFileURL(resolve(checkout, file)).href);
const { runCommand, serve } = await theirs('test/support/command.ts');
const { furnish } = await theirs('test/support/tenant.ts');

const PUBLIC_URL = 'https://help.example.com';
const { env, drop } = await createDatabase('');
const server = await serve({ ...env, PUBLIC_URL });
const owner = await signUp(server.url, 'owner@example.com');
const { faq, image } = await furnish(owner, 'tea');
const colleague = await addColleague(owner, 'colleague@example.com');
await ok(colleague.put(`/api/faqs/${faq.id}`, { tags: ['tea', 'delivery'] }));
const invitation = await invitationTo(owner, 'invited@example.com');
while ((await ok(owner.get('/api/jobs'))).length > 0) await setTimeout(25);

const { publicId, email } = owner;
const [card] = await ok(owner.get('/api/knowledge'));
const [{ conversationId }] = (await ok(owner.get('/api/inbox'))).messages;
const ids = { faqs: faq.id, knowledge: card.id, 'card-sources': card.id, conversations: conversationId };
const query = new URLSearchParams({ publicId, q: 'tea', table: 'faqs', token: invitation });

const { paths } = await ok(owner.get('/api/openapi.json'));
const reads = Object.keys(paths)
  .filter((path) => paths[path].get && /^\/api\/(?!openapi|health)/.test(path))
  .map((path) =>
    path.replace(/{(\w+)}/, (_, name) => ({ publicId, email })[name] ?? ids[path.split('/')[2]] ?? 'none'),
  );

const people = [];
for (const [name, client] of Object.entries({ owner, colleague, visitor: createClient(server.url) })) {
  const replies = {};
  for (const path of reads.map((path) => `${path}?${query}`)) {
    const { status, body, text, headers } = await client.get(path);
    const content = headers.get('content-type')?.includes('csv') ? { text } : { body };
    replies[path] = status === 200 ? { status, ...content } : { status };
  }
  people.push({ name, cookie: client.cookie(), replies });
}
const recording = { at: Date.now(), settings: { PUBLIC_URL }, publicId, image, invitation, people };

await server.stop();
const read = (name: string) => readFileSync(join(env.DATA_DIR, name));
const data = Object.fromEntries(readdirSync(env.DATA_DIR).map((name) => [`data/${name}`, read(name)]));
await runCommand(['backup', join(env.DATA_DIR, 'backup')], env).ended;
mkdirSync(dirname(target), { recursive: true });
writeFileSync(
  target,
  zipSync({ ...data, backup: read('backup'), 'recording.json': strToU8(JSON.stringify(recording)) }),
);
await drop();
