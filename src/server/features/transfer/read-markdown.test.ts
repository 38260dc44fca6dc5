import { expect, test } from 'vitest';
import { LIMITS } from '../../../contract/limits.ts';
import { readDocument } from '../../engine/reading/documents/document.ts';
import { writeFaqs } from '../../engine/reading/faqs/write.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { sanitize } from '../../platform/html/sanitize.ts';
import { readFaqs } from './read-faqs.ts';

const file = (text: string) => ({ name: 'help.md', bytes: Buffer.from(text) });

test('a task shows whether it is ticked, on a card and in an import', async () => {
  const hire = file('# What comes with a hire?\n\n- [x] Helmet\n- [x] Lock\n- [ ] Theft insurance\n');
  const items = '☑ Helmet\n☑ Lock\n☐ Theft insurance';
  expect((await readDocument(hire)).text).toContain(items);
  expect(htmlToText((await readFaqs(hire)).faqs[0].answer)).toBe(items);
});

test.each([
  ['draft: true', 'draft'],
  ['unlisted: true', 'unlisted'],
  ['published: false', 'draft'],
])('front matter "%s" gives drafts, with the reason', async (field, reason) => {
  const { faqs, warnings } = await readFaqs(file(`---\n${field}\n---\n## Is it free?\n\nYes.`));
  expect(faqs).toMatchObject([{ status: 'draft' }]);
  expect(warnings).toEqual([expect.stringContaining(`marks it as ${reason}`)]);
});

test.each([
  '{/* Staff: not for long. */}',
  '{/*\nStaff:\n\nnot for long.\n*/}',
  '<!-- Staff: not for long. -->',
  '<p hidden>Staff only.</p>',
])('%j is left out, and the owner is told', async (comment) => {
  const source = file(`## Is it free?\n\nYes.\n\n${comment}\n`);
  const told = [expect.stringMatching(/^1 .* was left out/)];
  expect(await readFaqs(source)).toMatchObject({ faqs: [{ answer: '<p>Yes.</p>' }], warnings: told });
  expect(await readDocument(source)).toMatchObject({ text: 'Is it free?\nYes.', leftOut: told });
});

test("a site generator's marks do not reach an answer", async () => {
  const text =
    'import Tabs from \'@theme/Tabs\';\n\n## Is it hot? {#hot}\n\n:::warning\nVery.\n:::\n\n??? question "Is it big?"\n\n    No.\n';
  expect((await readFaqs(file(text))).faqs).toMatchObject([
    { question: 'Is it hot?', answer: '<div data-callout="warning"><p>Very.</p></div>' },
    { question: 'Is it big?', answer: '<p>No.</p>' },
  ]);
});

test('the preview of an article says which of its text answers no question', async () => {
  const { faqs, warnings } = await readFaqs(
    file(
      '# Hire\n\nWe hire out bikes all year.\n\n## Is it free?\n\nNo.\n\n## Returning a bike\n\nLock it to the rail.',
    ),
  );
  expect(faqs).toHaveLength(1);
  expect(warnings).toEqual([expect.stringMatching(/^About 11 words .* at "Hire", "Returning a bike"\./)]);
});

test.each([
  ['<blockquote>', '</blockquote>', 1],
  ['<ul><li>', '</li></ul>', 2],
  ['<strong>', '</strong>', 1],
])(
  'an answer of %s as deep as may be is exported as Markdown, and imports back',
  async (open, close, levels) => {
    const times = LIMITS.htmlDepth / levels;
    const answer = sanitize(`${open.repeat(times)}Deep${close.repeat(times)}`);
    const exported = writeFaqs(
      [{ question: 'How deep?', answer, tags: [], alternates: [], status: 'draft' }],
      'markdown',
    );
    expect(htmlToText((await readFaqs(file(exported))).faqs[0].answer)).toBe('Deep');
  },
);

test("an export's heading may have no-break spaces, as after a copy from a web page", async () => {
  const text = '##\u00a0One?\n<!-- faq {} -->\n\nYes.\n\n## Two?\n<!-- faq {} -->\n\nNo.\n';
  expect((await readFaqs({ name: 'faqs.md', bytes: Buffer.from(text) })).faqs).toMatchObject([
    { question: 'One?', answer: '<p>Yes.</p>' },
    { question: 'Two?', answer: '<p>No.</p>' },
  ]);
});
