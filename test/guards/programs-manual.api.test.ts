import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { sharedAskwell } from '../support/askwell.ts';
import { connectAssistant } from '../support/assistant.ts';
import { type Owner, ok } from '../support/client.ts';
import { type Example, examplesIn, runExample } from '../support/examples.ts';
import { startReceiver } from '../support/receiver.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { addProgram } from '../support/tokens.ts';

// Runs the examples of docs/programs.md as they are written, in their order, on one site.

const askwell = sharedAskwell({ FETCH_ALLOW: '127.0.0.1' });
let owner: Owner;
let values: Record<string, string>;

/** By heading. An example under another heading fails until it has its check here. */
const CHECKS: Record<string, (example: Example) => Promise<void>> = {
  async 'Give a program a token'(example) {
    const { id } = JSON.parse(await runExample(example, values));
    expect(await owner.faqs()).toMatchObject([{ id, question: 'Do you ship to Canada?' }]);
  },
  async 'Import and export from another computer'(example) {
    const folder = await temporaryFolder();
    await mkdir(join(folder, 'articles'));
    await writeFile(join(folder, 'articles/returns.md'), '# Returns\n\nSend it back within 30 days.\n');
    expect(await runExample(example, values, folder)).toContain('New drafts: 1.');
    expect((await owner.faqs()).at(-1)).toMatchObject({ question: 'Returns', status: 'draft' });
    expect((await readdir(join(folder, 'copy'), { recursive: true })).join()).toMatch(/returns\.md/);
    expect((await readdir(folder)).sort(), 'no database is made here').toEqual(['articles', 'copy']);
  },
  async 'Connect an AI assistant'({ code }) {
    const { url, headers } = JSON.parse(code.replace(/ASKWELL_\w+/g, (name) => values[name])).mcpServers
      .askwell;
    const assistant = await connectAssistant(url, headers);
    expect(await assistant.toolNames()).toContain('create_draft');
  },
  async 'Read from your own website'(example) {
    expect(await runExample(example, values)).toBe('Do you ship to Canada?\n');
  },
  async 'Hear when something happens'(example) {
    const [other, { url, received }] = [await askwell.owner(), await startReceiver()];
    const { secret } = await ok(other.post('/api/webhooks', { url, events: ['faq.published'] }));
    await other.addFaq();
    await expect.poll(() => received).toHaveLength(1);
    const [{ body, headers }] = received;
    const code = `const HEADERS = ${JSON.stringify(headers)};\n${example.code}`;
    expect(await runExample({ ...example, code }, { SECRET: secret, RAW_BODY: body })).toBe(
      'faq.published Do you ship to Canada?\n',
    );
  },
};

beforeAll(async () => {
  owner = await askwell.owner();
  const { token } = await addProgram(owner, 'write');
  values = { ASKWELL_URL: askwell.url, PUBLIC_ID: owner.publicId, ASKWELL_TOKEN: token };
});

test.each(examplesIn('programs.md'))('$heading: the $language example works', async (example) => {
  expect(Object.keys(CHECKS)).toContain(example.heading);
  await CHECKS[example.heading](example);
});
