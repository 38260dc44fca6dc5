import { parseHTML } from 'linkedom';
import type { Client } from './client.ts';
import { PNG } from './pictures.ts';

/** Fetches a page and reads it as a browser without JavaScript would. */
export async function readPage(client: Client, path: string, headers?: Record<string, string>) {
  const reply = await client.get(path, headers);
  const { document } = parseHTML(reply.text);
  const texts = (selector: string) =>
    [...document.querySelectorAll(selector)].map((node) => node.textContent);
  return {
    ...reply,
    texts,
    links: (selector: string) =>
      [...document.querySelectorAll(selector)].map((node) => node.getAttribute('href') ?? ''),
    questions: texts('summary'),
    attribute: (selector: string, name: string) => document.querySelector(selector)?.getAttribute(name) ?? '',
    structuredData: () => JSON.parse(texts('[type="application/ld+json"]').join('')),
  };
}

export function numberedFaqs(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    question: `Question ${index + 1}?`,
    answer: `<p>Answer ${index + 1}.</p>`,
    tags: [index % 2 ? 'even' : 'odd'],
  }));
}

/** An answer that uses each control of the editor once. */
export const EVERY_FORMAT = [
  ...[1, 2, 3, 4, 5, 6].map((level) => `<h${level}>Level ${level}</h${level}>`),
  '<p><strong>Bold</strong> <em>Italic</em> <u>Underlined</u> <a href="https://example.com">Link</a></p>',
  '<p><span style="color: #c80000">Red</span> <span style="background-color: #ffec99">Highlighted</span></p>',
  '<p><span style="font-family: Lora">In Lora</span></p>',
  '<p style="text-align: center">Centred</p><p style="margin-left: 2em">Indented</p>',
  '<blockquote>Quoted</blockquote><pre><code>Code</code></pre>',
  '<ul><li>Bullet</li></ul><ol><li>Numbered</li></ol>',
  '<table><tr><th>Region</th><th>Days</th></tr><tr><td>Canada</td><td>5</td></tr></table>',
  `<img alt="A dot" src="data:image/png;base64,${PNG.toString('base64')}">`,
  '<iframe src="https://vimeo.com/123456"></iframe>',
].join('');
