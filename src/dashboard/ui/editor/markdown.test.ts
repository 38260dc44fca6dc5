import { expect, test } from 'vitest';
import { markdownAsHtml } from './markdown.ts';

test.each([
  ['## Prices', '<h2>Prices</h2>'],
  ['It is **free**.\nAlways.', '<p>It is <strong>free</strong>.<br>Always.</p>'],
  ['See [prices](https://example.com)', '<p>See <a href="https://example.com">prices</a></p>'],
  ['- [x] Milk\n- [ ] Tea', '<ul><li>☑ Milk</li><li>☐ Tea</li></ul>'],
  ['```sh\nls <dir>\n```', '<pre><code class="language-sh">ls &lt;dir&gt;</code></pre>'],
  ['> [!TIP]\n> Ask.', '<div data-callout="tip"><p>Ask.</p></div>'],
  ['> [!note]\n>\n> Ask.', '<div data-callout="note"><p>Ask.</p></div>'],
  ['Type `login` and <your name>', '<p>Type <code>login</code> and &lt;your name&gt;</p>'],
])('%j is Markdown', (text, html) => {
  expect(markdownAsHtml(text)?.replaceAll('\n', '')).toBe(html);
});

test.each([
  'The box is 2*3*4 cm.',
  'Order #12 is at https://example.com/my_orders_page',
  '1998. That is when we opened.',
  'Hours\n\n    Monday 9 to 5',
  'Edit __init__.py',
  'Regards\n--',
  '',
])('%j is ordinary text', (text) => {
  expect(markdownAsHtml(text)).toBeUndefined();
});
