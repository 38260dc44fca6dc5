import { beforeAll, expect, test } from 'vitest';
import { sharedAskwell } from '../support/askwell.ts';
import { connectAssistant } from '../support/assistant.ts';
import type { Owner } from '../support/client.ts';
import { type Example, examplesIn, runExample } from '../support/examples.ts';
import { addProgram } from '../support/tokens.ts';

// Runs the examples of docs/programs.md as they are written, in their order, on one site.

const askwell = sharedAskwell();
let owner: Owner;
let values: Record<string, string>;

/** By heading. An example under another heading fails until it has its check here. */
const CHECKS: Record<string, (example: Example) => Promise<void>> = {
  async 'Give a program a token'(example) {
    const { id } = JSON.parse(await runExample(example, values));
    expect(await owner.faqs()).toMatchObject([{ id, question: 'Do you ship to Canada?' }]);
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
