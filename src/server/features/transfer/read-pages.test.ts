import { expect, test } from 'vitest';
import { docxOf, paragraph, pdfOf } from '../../../../test/support/documents.ts';
import { shopPage } from '../../../../test/support/website.ts';
import { htmlToText } from '../../engine/reading/plain-text.ts';
import { readFaqs } from './read-faqs.ts';

const PAIRS = [
  ['Do you ship to Canada?', 'Yes, in 5 days.'],
  ['Can I return a plant?', 'Within 30 days.'],
  ['How do I pay?', 'By card.'],
];
type Write = (question: string, answer: string, index: number) => string;
const each = (write: Write, between = '') =>
  PAIRS.map(([question, answer], index) => write(question, answer, index)).join(between);
const read = (name: string, content: string | Uint8Array) =>
  readFaqs({ name, bytes: Buffer.from(content), url: 'https://shop.example/' });
const pairsIn = async (name: string, content: string | Uint8Array) =>
  (await read(name, content)).faqs.map(({ question, answer }) => [question, htmlToText(answer ?? '')]);

test.each(
  Object.entries({
    'JSON-LD': `<script type="application/ld+json">{"@graph":[{"@type":"FAQPage","mainEntity":[${each((q, a) => `{"@type":"Question","name":"${q}","acceptedAnswer":{"text":"<p>${a}\n</p>"}},`)}]}]}</script>`,
    microdata: each(
      (q, a) =>
        `<div itemscope itemtype="https://schema.org/Question"><span itemprop="name">${q}</span><div itemprop="acceptedAnswer"><p itemprop="text">${a}</p></div></div>`,
    ),
    details: each((q, a) => `<details><summary>${q} <span>+</span></summary>${a}</details>`),
    dl: `<dl>${each((q, a) => `<dt>${q}</dt><dd>${a}</dd>`)}</dl>`,
    'an accordion': `<div>${each((q, a) => `<button class="fold">${q}</button><div hidden>${a}</div>`)}<div>Call us any time.</div></div>`,
    'panels apart from their buttons': `<div>${each((q, _, n) => `<button aria-controls="p${n}">${q}</button>`)}</div><div>${each((_, a, n) => `<div id="p${n}">${a}</div>`)}</div>`,
    'unnamed boxes': each(
      (q, a, n) => `<div><div><div>0${n}</div><div class="x1">${q}</div></div><div><p>${a}</p></div></div>`,
    ),
    'numbered headings under a table of contents': `<ul>${each((q, _, n) => `<li><a href="#q${n}">${q}</a></li>`)}</ul>${each((q, a, n) => `<h3 id="q${n}">${n + 1}. ${q}</h3><p>${a}</p>`)}<h2>Visit us</h2><p>Daily.</p>`,
    'bold lines': each((q, a) => `<p><strong>${q}</strong><br>${a}</p>`),
    'bold run-in questions in a list': `<ol>${each((q, a) => `<li><b>${q}</b> ${a}</li>`)}</ol>`,
    'loose text': each((q, a) => `<b>Q: ${q}</b><br>A: ${a}<br><br>`),
    'a table': `<table>${each((q, a) => `<tr><td>${q}</td><td>${a}</td></tr>`)}</table>`,
    'headings among slogans': `<section><h2>Why choose us?</h2><p>We care.</p></section><section><h2>FAQ</h2>${each((q, a) => `<div><h3>${q}</h3><p>${a}</p></div>`)}</section><h2>Ready to order?</h2><p>Go on.</p>`,
  }),
)('a page with %s', async (_, content) => {
  expect(await pairsIn('help.html', shopPage('Help', content))).toEqual(PAIRS);
});

test.each(
  Object.entries({
    'headings.md': `---\ntitle: Help\n---\n# Help\n\n${each((q, a, n) => `## Part ${n}\n\n### ${q} {#q${n}}\n\n${a}\n\n---\n\n`)}`,
    'typed.md': each((q, a, n) => `${['##\u00a0', '##', '## '][n]}${q}\n${a}\n`),
    'bold.md': each((q, a) => `**Q: ${q}**\nA: ${a}\n\n`),
    'table.md': `| Question | Answer |\n|---|---|\n${each((q, a) => `| ${q} | ${a} |\n`)}`,
    'labels.txt': `Our FAQ\r\n\r\n${each((q, a) => `Q: ${q}\r\nA: ${a}\r\n`)}`,
    'one-line.txt': each((q, a) => `q:\t${q} a: ${a}\n`),
    'numbered.txt': each((q, a, n) => `Q${n + 1}. ${q}\n\nA${n + 1}. ${a}\n\n`),
    'bare.txt': each((q, a) => `${q}\n${a}\n\n`),
    'word.docx': docxOf(each((q, a) => paragraph(q, 'Heading2') + paragraph(a))),
    'print.pdf': pdfOf([PAIRS.flat().map((line, index) => [line, 700 - index * 24])]),
  }),
)('%s', async (name, content) => {
  expect(await pairsIn(name, content)).toEqual(PAIRS);
});

test('a labelled question runs up to its answer', async () => {
  expect(
    await pairsIn(
      'a.txt',
      'Q: Do you ship? And how\nfast is it?\nA: In a day.\n\nQ: Lost password\nA: Reset it.',
    ),
  ).toEqual([
    ['Do you ship? And how fast is it?', 'In a day.'],
    ['Lost password', 'Reset it.'],
  ]);
});

test('an answer keeps its lists, links, images and smaller headings', async () => {
  const answer =
    '<h4>Steps</h4><ol><li>Open <a href="/care">care</a></li></ol><p>Not sure? <img src="/leaf.png" alt="Leaf" onerror="x()"></p>';
  const { faqs } = await read(
    'a.html',
    `<h2>How do I water it?</h2>${answer}<h2>Is it toxic?</h2><p>No.</p>`,
  );
  expect(faqs[0]?.answer).toBe(
    '<h4>Steps</h4><ol><li>Open <a href="https://shop.example/care">care</a></li></ol><p>Not sure? <img src="https://shop.example/leaf.png" alt="Leaf" /></p>',
  );
});

test('structured data that names only some questions is completed from the page, and nothing is doubled', async () => {
  const declared = PAIRS.slice(0, 2).map(([name, text]) => ({
    '@type': 'Question',
    name,
    acceptedAnswer: { text },
  }));
  const page = `<script type="application/ld+json">${JSON.stringify(declared)}</script>${each((q, a) => `<details><summary>${q}</summary>${a}</details>`).repeat(2)}`;
  expect(await pairsIn('a.html', page)).toEqual(PAIRS);
});

test('headings that ask nothing are taken with a warning, and a page without any FAQ is refused', async () => {
  const { faqs, warnings } = await read('a.md', '# Help\n\n## Shipping\n\nFree.\n\n## Returns\n\n30 days.');
  expect(faqs.map(({ question }) => question)).toEqual(['Shipping', 'Returns']);
  expect(warnings).toEqual([expect.stringContaining('each heading')]);
  await expect(
    read('a.html', shopPage('About', '<h2>Team</h2><p>Two.</p><h2>Farm</h2><p>Old.</p>')),
  ).rejects.toThrow('No questions');
});
