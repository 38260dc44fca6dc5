import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { escapeHtml } from '../../../contract/escape-html.ts';
import { newFaq } from '../../../contract/faqs.ts';
import { questionKey } from '../../engine/reading/faqs/found.ts';
import { writeFaqs } from '../../engine/reading/faqs/write.ts';
import { cleanAll } from '../../platform/html/clean.ts';
import { readFaqs } from './read-faqs.ts';

const AWKWARD = [
  ...' ,;|"\'=+-@#*_`\\<>&[]()!~{}?',
  '\n',
  '\t',
  '1. ',
  '-->',
  '&amp;',
  '<b>',
  'sep=;',
  'Q: ',
  'Größe',
  '退款',
  'شحن',
  '𝒜',
  'www.example.com',
  'word',
  'answer',
];
const text = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 6 })
  .map((parts) => parts.join(''));
const FORMS = [
  '<p>_</p>',
  '<p><strong>_</strong> and <em>_</em><br />_</p>',
  '<h2>_?</h2><h3>_</h3>',
  '<ul><li>_</li><li>_</li></ul>',
  '<p><a href="https://example.com/a_(b)?c=1&amp;d">_</a></p>',
  '<p style="text-align:center"><u>_</u></p>',
  '<pre><code>_\n\n_</code></pre>',
  '<blockquote><p>_</p></blockquote>',
  '<table><tbody><tr><td>_</td></tr></tbody></table>',
  '<table><thead><tr><th style="text-align:right">_</th></tr></thead><tbody><tr><td style="text-align:right">_</td></tr></tbody></table>',
  '<div data-callout="tip"><p><strong>_</strong></p><ul><li>_</li></ul></div>',
  '<ol type="a"><li>_</li></ol>',
  '<p><img src="/uploads/ab.png" alt="Map" width="320" />_</p>',
  '<pre><code class="language-sh">_</code></pre>',
];
const block = fc
  .tuple(fc.constantFrom(...FORMS), text)
  .map(([form, words]) => form.replace(/(?<=[>\n])_/g, () => escapeHtml(words)));
const faq = fc
  .record({
    question: text.filter((question) => question.trim() !== ''),
    answer: fc
      .array(block, { maxLength: 3 })
      .map((blocks) => cleanAll([blocks.join('')], new Map())[0] || null),
    tags: fc.array(text, { maxLength: 3 }).filter((tags) => tags.every((tag) => tag.length <= 60)),
    status: fc.constantFrom('draft', 'published'),
    alternates: fc.array(text, { maxLength: 3 }),
  })
  .map((fields) => newFaq.parse(fields));
const pages = fc.uniqueArray(faq, {
  minLength: 1,
  maxLength: 5,
  selector: ({ question }) => questionKey(question),
});
const stored = (faqs) =>
  faqs.map((faq, order) => ({ ...faq, id: 10_000_000 + order, order, sources: [], flags: [], revision: 1 }));

test.each(['csv', 'json', 'markdown'] as const)('what is exported as %s imports back', async (format) => {
  const property = fc.asyncProperty(pages, async (faqs) => {
    const bytes = Buffer.from(writeFaqs(stored(faqs), format));
    expect((await readFaqs({ name: `faqs.${format}`, bytes })).faqs).toMatchObject(faqs);
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test("the editor's callouts, tables and code are exported as Markdown, not as HTML", () => {
  const answer =
    '<div data-callout="warning"><p><strong>Mind</strong></p><p>It is hot.</p></div>' +
    '<table><tbody><tr><th><p>Size</p></th><th style="text-align:right"><p>Price</p></th></tr>' +
    '<tr><td><p>S|M</p></td><td style="text-align:right"><p></p></td></tr></tbody></table>' +
    '<pre><code class="language-sh">ls</code></pre>';
  expect(writeFaqs(stored([{ question: 'Why?', answer }]), 'markdown').split('-->\n\n')[1]).toBe(
    '> [!WARNING]\n> **Mind**\n>\n> It is hot.\n\n| Size | Price |\n| --- | --: |\n| S\\|M |  |\n\n```sh\nls\n```\n',
  );
});

test("an alert in anyone's Markdown file becomes a callout", async () => {
  const bytes = Buffer.from(
    '## Is it hot?\n\nYes.\n\n> [!CAUTION]\n> Wear gloves.\n\n## Is it big?\n\nNo.\n',
  );
  expect((await readFaqs({ name: 'faq.md', bytes })).faqs[0].answer).toBe(
    '<p>Yes.</p><div data-callout="warning"><p>Wear gloves.</p></div>',
  );
});

test('no exported cell starts a formula', () => {
  const property = fc.property(pages, (faqs) => {
    const cells = Papa.parse<string[]>(writeFaqs(stored(faqs), 'csv'), { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});
